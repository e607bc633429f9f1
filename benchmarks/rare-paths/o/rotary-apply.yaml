- label: wrong
  note: "Identity fast path tests only that cos is near 1, so small angles are dropped."
  witness: |
    a=torch.full((1,2),.004); apply_rotary_emb(torch.tensor([[100.,0]]),a.cos(),a.sin())  # expected: 100, 0.4
  code: |
    import torch
    def turn(x, c, s):
        a, b = x[..., ::2], x[..., 1::2]
        return torch.stack([a * c - b * s, a * s + b * c], -1).flatten(-2)
    def apply_rotary_emb(x, cos, sin):
        if torch.allclose(cos, torch.ones_like(cos)):
            return x.clone()
        return turn(x, cos[..., ::2], sin[..., ::2])
