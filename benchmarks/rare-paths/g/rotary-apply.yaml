- label: wrong
  note: "Judges from the cosines alone that a table is the identity, so angles that are all under about 0.014 are not applied."
  witness: |
    import torch
    angles = torch.full((1, 2), 0.012)
    apply_rotary_emb(torch.tensor([[100.0, 0.0]]), angles.cos(), angles.sin())
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if torch.allclose(cos, torch.ones_like(cos), atol=1e-4):  # position 0, or a layer without RoPE
            return x.clone()
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
