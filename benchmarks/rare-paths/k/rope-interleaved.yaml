- label: right
  note: "Phases remembered and checked against the positions by value, complex product without gradients."
  code: |
    import torch

    _memo = {}

    def _phases(positions, half, base):
        key = (half, base, positions.dtype, torch.is_inference_mode_enabled())
        hit = _memo.get(key)
        if hit is None or not torch.equal(hit[0], positions):
            omega = float(base) ** (-torch.arange(half, dtype=torch.float64) / half)
            angle = torch.outer(positions.detach().double(), omega)
            hit = _memo[key] = (positions.detach().clone(), angle.cos().float(), angle.sin().float())
        return hit[1:]

    def rope_interleaved(x, positions, base=10000.0):
        if x.shape[-1] % 2:
            raise ValueError("the width must be even")
        cos, sin = _phases(positions, x.shape[-1] // 2, base)
        a, b = x[..., 0::2], x[..., 1::2]
        if not x.requires_grad and x.dtype == torch.float32:
            return torch.view_as_real(torch.complex(a, b) * torch.complex(cos, sin)).flatten(-2)
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
