- label: wrong
  note: "A table whose cosines are all within 0.001 of 1 is taken for the identity, so angles of up to 0.04 are ignored."
  witness: |
    import torch
    t = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[10.0, 0.0]]), t.cos(), t.sin()).flatten().tolist()  # right: [9.992, 0.39989]
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if cos.min() > 0.999:
            return x.clone()
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
