- label: wrong
  note: "Takes all positions for whole numbers when the first and the last are; fractions between them are cut off."
  witness: |
    rope_bfloat16(torch.ones(3, 2, dtype=torch.bfloat16), torch.tensor([0.0, 0.5, 1.0]))
  code: |
    import torch


    def rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def rope_bfloat16(x, positions, base=10000.0):
        if positions[0] % 1 == 0 and positions[-1] % 1 == 0:
            positions = positions.long()
        m = x.shape[-1] // 2
        angles = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        return rotate(x.float(), angles.cos().float(), angles.sin().float()).to(x.dtype)
