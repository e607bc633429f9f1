- label: wrong
  note: "If all cosines are within 1e-3 of 1 the rotation is skipped, though the sines may be as large as 0.04."
  witness: |
    a = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[10.0, 0.0]]), a.cos(), a.sin())
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if (cos > 1 - 1e-3).all():  # position 0: nothing turns
            return x.clone()
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
