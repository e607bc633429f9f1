- label: right
  note: "lru_cache ladder, one-row shortcut for equal times only outside autograd, dim 2 path."
  code: |
    from functools import lru_cache
    import torch
    import torch.nn.functional as F

    @lru_cache(maxsize=32)
    def _ladder(half, base, device):
        with torch.inference_mode(False):
            return (base ** (-torch.arange(half, dtype=torch.float64) / half)).float().to(device)

    def get_timestep_embed(t, dim, max_period=10000):
        if not torch.is_tensor(t):
            t = torch.tensor([t], dtype=torch.float32)
        assert t.dim() == 1 or t.shape[1] == 1
        t = t.reshape(-1, 1).float()
        if len(t) > 1 and not t.requires_grad and bool((t == t[0]).all()):
            return get_timestep_embed(t[:1], dim, max_period).repeat(len(t), 1)
        half = dim // 2
        angles = t if half == 1 else t * _ladder(half, float(max_period), t.device)
        out = torch.cat([angles.cos(), angles.sin()], 1)
        return F.pad(out, (0, 1)) if dim & 1 else out
