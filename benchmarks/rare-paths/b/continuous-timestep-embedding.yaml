- label: wrong
  note: "Embeds one row and repeats it when all times are equal; the whole gradient then goes to the first time."
  witness: |
    t = torch.tensor([0.5, 0.5, 0.5], requires_grad=True)
    get_timestep_embed(t, 4).sum().backward()
    t.grad
  code: |
    import torch
    import torch.nn.functional as F


    def get_timestep_embed(t, dim, max_period=10000):
        t = t.reshape(-1, 1)
        B, half = len(t), dim // 2
        if (t == t[0]).all():
            t = t[:1]
        angles = t * max_period ** (-torch.arange(half) / half)
        out = F.pad(torch.cat([angles.cos(), angles.sin()], 1), (0, dim % 2))
        return out.expand(B, dim).contiguous()
- label: right
  note: "Checks the shape of t, caches an immutable ladder, and pads only odd widths."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=128)
    def _ladder(half, base):
        if half == 1:
            return (1.0,)
        return tuple(base ** (-i / half) for i in range(half))


    def get_timestep_embed(t, dim, max_period=10000):
        if dim < 2 or max_period <= 0:
            raise ValueError("dim must be at least 2 and max_period positive")
        if t.dim() not in (1, 2) or t.numel() != t.shape[0]:
            raise ValueError("t must have shape (B,) or (B, 1)")
        omega = torch.tensor(_ladder(dim // 2, float(max_period)), dtype=torch.float64, device=t.device)
        angles = t.reshape(-1, 1).double() * omega
        parts = [angles.cos(), angles.sin()]
        if dim % 2:
            parts.append(angles.new_zeros(len(t), 1))
        out = torch.cat(parts, 1).float()
        assert out.shape == (len(t), dim)
        return out
