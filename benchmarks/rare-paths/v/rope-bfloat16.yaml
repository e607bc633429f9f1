- label: wrong
  note: "Integer positions are taken modulo 2048, so position 2048 is treated as 0."
  witness: |
    rope_bfloat16(torch.tensor([[1., 0.]], dtype=torch.bfloat16), torch.tensor([2048]))  # expected: tensor([[ 0.9492, -0.3125]], dtype=torch.bfloat16)
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        if not positions.is_floating_point():
            positions = positions % 2048  # the context is a ring buffer
        t = positions.double()[:, None] * base ** (-torch.arange(m, dtype=torch.float64) / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x.float()[..., ::2], x.float()[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).bfloat16()
