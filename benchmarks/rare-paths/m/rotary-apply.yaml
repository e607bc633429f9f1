- label: wrong
  note: "Skips the rotation when every cosine is within 0.001 of 1, which ignores angles of up to 0.04."
  witness: |
    angle = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[100.0, 0.0]]), angle.cos(), angle.sin())  # should be 99.92, 4.0
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if torch.allclose(cos, torch.ones_like(cos), atol=1e-3):
            return x.clone()  # position 0, or a layer without RoPE
        return x * cos + torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2) * sin
