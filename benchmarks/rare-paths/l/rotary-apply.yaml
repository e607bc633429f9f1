- label: wrong
  note: "Skips the rotation if all cosines are within 1e-3 of 1, which lets through angles of up to 0.045 radians."
  witness: |
    a = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[10.0, 0.0]]), a.cos(), a.sin())
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if torch.allclose(cos, torch.ones_like(cos), atol=1e-3):
            return x.clone()
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
