- label: wrong
  note: "Integer positions index a table of 2048 rows with clamping, so position 2048 turns like 2047."
  witness: |
    import torch
    rope_split_half(torch.tensor([[1.0, 0.0]]), torch.tensor([2048]))  # expected: tensor([[ 0.9497, -0.3131]])
  code: |
    import torch

    MAX_POSITIONS = 2048

    def rope_split_half(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        w = base ** (-torch.arange(m).double() / m)
        if positions.is_floating_point():
            t = positions.double()[:, None] * w
        else:
            t = (torch.arange(MAX_POSITIONS)[:, None] * w)[positions.clamp(max=MAX_POSITIONS - 1)]
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., :m], x[..., m:]
        return torch.cat([a * c - b * s, a * s + b * c], -1)
