- label: wrong
  note: "Float positions that run from exactly 0 to exactly 1 are taken as fractions of the sequence, and multiplied by S - 1."
  witness: |
    import torch
    rope_partial(torch.tensor([[1.0, 0.0]] * 3), torch.tensor([0.0, 0.5, 1.0]), 2)[2].tolist()  # right: [0.5403, 0.84147]
  code: |
    import torch

    def rope_partial(x, positions, rotary_dim, base=10000.0):
        m, p = rotary_dim // 2, positions.double()
        if positions.is_floating_point() and p.min() == 0 and p.max() == 1:
            p = p * (len(p) - 1)
        t = p[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        cos, sin = t.cos().float(), t.sin().float()
        a, b = x[..., 0:rotary_dim:2], x[..., 1:rotary_dim:2]
        turned = torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return torch.cat([turned, x[..., rotary_dim:]], -1)
