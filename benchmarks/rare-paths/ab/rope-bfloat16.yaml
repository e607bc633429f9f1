- label: wrong
  note: "The positions pass through float16, which holds every whole number up to 2048 but rounds large positions that have a fraction."
  witness: |
    import torch
    rope_bfloat16(torch.tensor([[1.0, 0.0]], dtype=torch.bfloat16), torch.tensor([1500.5]))  # right: tensor([[ 0.3789, -0.9258]], dtype=torch.bfloat16)
  code: |
    import torch

    def tables(positions, D, base):
        angles = positions.double()[:, None] * base ** (-torch.arange(D // 2, dtype=torch.float64) / (D // 2))
        return angles.cos().float(), angles.sin().float()

    def rotate(x, cos, sin):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def rope_bfloat16(x, positions, base=10000.0):
        positions = positions.half()  # unlike bfloat16, exact up to 2048
        return rotate(x.float(), *tables(positions, x.shape[-1], base)).to(torch.bfloat16)
