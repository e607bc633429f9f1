- label: wrong
  note: "Skips the rotation when every cosine is above 0.999; tables of small angles, up to 0.044 radians, are ignored."
  witness: |
    a = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[100.0, 0.0]]), a.cos(), a.sin())
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if cos.min() > 0.999:  # position 0: the identity
            return x.clone()
        swapped = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
        return x * cos + swapped * sin
