- label: wrong
  note: "The input passes through float16, so elements above 65504 overflow."
  witness: |
    rope_bfloat16(torch.tensor([[131072., 0.]], dtype=torch.bfloat16), torch.tensor([0]))  # expected: [[131072, 0]]
  code: |
    import torch

    def rope_bfloat16(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        t = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        c, s = t.cos().float(), t.sin().float()
        a, b = x[..., ::2].half(), x[..., 1::2].half()
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2).bfloat16()
