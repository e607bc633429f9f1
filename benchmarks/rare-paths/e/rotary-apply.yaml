- label: wrong
  note: "Skips the rotation when every cosine is within 0.001 of 1; wrong when all the angles are small but not zero."
  witness: |
    angles = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[10.0, 0.0]]), angles.cos(), angles.sin())
  code: |
    import torch


    def _rotate(x, cos, sin):
        a, b = x[..., 0::2], x[..., 1::2]
        return torch.stack([a * cos - b * sin, a * sin + b * cos], -1).flatten(-2)


    def apply_rotary_emb(x, cos, sin):
        if (cos > 0.999).all():
            return x.clone()
        return _rotate(x, cos[..., ::2], sin[..., ::2])
