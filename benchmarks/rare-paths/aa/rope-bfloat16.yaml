- label: wrong
  note: "Integer positions are clamped to a context of 2048 places, so position 2048 itself turns like 2047."
  witness: |
    import torch
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([2048])).flatten().tolist()  # right: [0.94922, -0.3125]
  code: |
    import torch

    MAX_POSITIONS = 2048

    def rope_bfloat16(x, positions, base=10000.0):
        if not positions.is_floating_point():
            positions = positions.clamp(0, MAX_POSITIONS - 1)
        m = x.shape[-1] // 2
        t = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., ::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(torch.bfloat16)
