- label: wrong
  note: "Integer positions are limited to a context of 2048 slots, so position 2048 is turned as 2047."
  witness: |
    rope_bfloat16(torch.tensor([[1., 0.]], dtype=torch.bfloat16), torch.tensor([2048]))  # expected: tensor([[ 0.9492, -0.3125]], dtype=torch.bfloat16)
  code: |
    import torch
    MAX_POSITIONS = 2048

    def rope_bfloat16(x, positions, base=10000.0):
        if not positions.is_floating_point():
            positions = positions.clamp(0, MAX_POSITIONS - 1)
        m = x.shape[-1] // 2
        angle = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
        cos, sin = angle.cos().float(), angle.sin().float()
        a, b = x[..., ::2].float(), x[..., 1::2].float()
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2).to(x.dtype)
