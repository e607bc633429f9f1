- label: wrong
  note: "Views pairs as complex numbers without making a copy; raises on a corner of a tensor whose rows have odd length."
  witness: |
    apply_rope(torch.ones(2, 4, 5)[:1, :3, :4], torch.ones(2, 4, 5)[:1, :3, :4])
  code: |
    import torch


    def apply_rope(q, k):
        B, S, D = q.shape
        angles = torch.arange(S).double()[:, None] * 10000.0 ** (-torch.arange(0, D, 2).double() / D)
        turn = torch.complex(angles.cos().float(), angles.sin().float())
        return tuple(
            torch.view_as_real(torch.view_as_complex(t.unflatten(-1, (-1, 2))) * turn).flatten(-2)
            for t in (q, k)
        )
- label: right
  note: "Validates, copies a single position, and keeps a growing table for each width and device."
  code: |
    import torch

    _TABLES = {}


    def _tables(length, width, device):
        key = (width, device)
        if key not in _TABLES or len(_TABLES[key][0]) < length:
            omega = 10000.0 ** (-torch.arange(0, width, 2, dtype=torch.float64) / width)
            angles = torch.arange(length, dtype=torch.float64)[:, None] * omega
            _TABLES[key] = (angles.cos().to(device), angles.sin().to(device))
        return tuple(t[:length] for t in _TABLES[key])


    def apply_rope(q, k):
        if q.dim() != 3 or q.shape != k.shape or q.shape[-1] % 2:
            raise ValueError("q and k must share a shape (B, S, D) with D even")
        if q.shape[1] <= 1:
            return q.clone(), k.clone()
        cos, sin = (t.to(q.dtype) for t in _tables(q.shape[1], q.shape[2], q.device))
        assert len(cos) == q.shape[1]

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
