- label: wrong
  note: "Caches its tables by shape. If a shape is first met under inference_mode, a later call that needs gradients raises."
  witness: |
    import torch
    q = torch.ones(1, 7, 6)
    with torch.inference_mode():
        apply_rope(q, q)
    apply_rope(q.clone().requires_grad_(), q)[0].shape
  code: |
    import torch
    from functools import lru_cache

    @lru_cache(maxsize=None)
    def tables(S, D):
        angles = torch.arange(S)[:, None] * 10000 ** (-torch.arange(0, D, 2, dtype=torch.float64) / D)
        return angles.cos().float(), angles.sin().float()

    def apply_rope(q, k):
        cos, sin = tables(*q.shape[1:])

        def turn(x):
            a, b = x[..., ::2], x[..., 1::2]
            return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

        return turn(q), turn(k)
