- label: wrong
  note: "Caches its tables by shape, so a table first built under inference_mode makes a later differentiated call of that shape raise."
  witness: |
    q = torch.ones(1, 7, 6)
    with torch.inference_mode():
        apply_rope(q, q)
    q.requires_grad_()
    apply_rope(q, q)[0].sum().backward()  # should work
  code: |
    import torch

    from functools import lru_cache

    @lru_cache(maxsize=32)
    def tables(S, D):
        omega = 10000.0 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        angles = torch.arange(S, dtype=torch.float64)[:, None] * omega
        return angles.cos().float(), angles.sin().float()

    def apply_rope(q, k):
        cos, sin = tables(q.shape[1], q.shape[2])

        def turn(x):
            a, b = x[..., 0::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
