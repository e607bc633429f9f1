- label: wrong
  note: Reuses the last angles when given the same positions object, which a decoder may have advanced in place.
  witness: |
    p, x = torch.tensor([1]), torch.tensor([[1., 0.]])
    rope_interleaved(x, p)
    p += 1
    rope_interleaved(x, p)  # expected: tensor([[-0.4161, 0.9093]])
  code: |
    import torch

    _last = {}

    def rope_interleaved(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        if _last.get('positions') is not positions or _last['key'] != (m, base):
            t = positions.double()[:, None] * float(base) ** (-torch.arange(m).double() / m)
            _last.update(positions=positions, key=(m, base), table=(t.cos().float(), t.sin().float()))
        c, s = _last['table']
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
