- label: wrong
  note: "Leading tokens that are zero in both q and k are taken for left padding, and positions start after them."
  witness: |
    q = torch.tensor([[[0.0, 0.0], [1.0, 0.0]]])
    apply_rope(q, q.clone())[0]  # row 1 should be (cos 1, sin 1)
  code: |
    import torch

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def turn(x, angles):
        cos, sin = angles.cos().float(), angles.sin().float()
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)

    def apply_rope(q, k):
        B, S, D = q.shape
        padding = ((q == 0) & (k == 0)).all(-1).long().cumprod(1).sum(1, keepdim=True) % S
        positions = (torch.arange(S) - padding).clamp(min=0)
        angles = positions[..., None] * ladder(D // 2, 10000)
        return turn(q, angles), turn(k, angles)
