- label: wrong
  note: "The last table of angles is reused whenever it has the right number of elements, so a call with the same S * D as the one before but another shape is wrong."
  witness: |
    import torch
    apply_rope(torch.ones(1, 2, 4), torch.ones(1, 2, 4))
    x = torch.tensor([[[1.0, 0.0]] * 4])
    apply_rope(x, x.clone())[0][0, 3].tolist()  # right: [-0.98999, 0.14112]
  code: |
    import torch

    _angles = None

    def apply_rope(q, k):
        global _angles
        S, m = q.shape[1], q.shape[2] // 2
        if _angles is None or _angles.numel() != S * m:
            _angles = torch.arange(S, dtype=torch.float64)[:, None] * 10000 ** (-torch.arange(m, dtype=torch.float64) / m)
        t = _angles.view(S, m)
        cos, sin = t.cos().float(), t.sin().float()

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)
        return turn(q), turn(k)
