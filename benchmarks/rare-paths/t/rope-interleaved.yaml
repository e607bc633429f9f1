- label: wrong
  note: "The last table is reused when length, width, base and the first and last positions match, whatever lies between."
  witness: |
    import torch
    x = torch.tensor([[1.0, 0.0]] * 3)
    rope_interleaved(x, torch.tensor([0, 1, 5]))
    rope_interleaved(x, torch.tensor([0, 3, 5]))[1]  # expected: tensor([-0.9900, 0.1411])
  code: |
    import torch

    _last = {}

    def rope_interleaved(x, positions, base=10000.0):
        m = x.shape[-1] // 2
        key = (m, base, len(positions), float(positions[0]), float(positions[-1]))
        if _last.get('key') != key:
            t = positions.double()[:, None] * base ** (-torch.arange(m).double() / m)
            _last.update(key=key, table=(t.cos().float(), t.sin().float()))
        c, s = _last['table']
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
