- label: wrong
  note: "Integer positions are clamped to a context of 2048 slots, so position 2048 turns as 2047 does."
  witness: |
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([2048]))
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    MAX_POSITIONS = 2048

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_bfloat16(x, positions, base=10000.0):
        if not positions.is_floating_point():
            positions = positions.clamp(0, MAX_POSITIONS - 1)
        angles = positions.double()[:, None] * ladder(base, x.shape[-1] // 2)
        return turn(x.float(), angles).to(torch.bfloat16)
