- label: wrong
  note: "Returns x unturned when all cosines are within 0.001 of 1, though the sines may then be as large as 0.044."
  witness: |
    a = torch.full((1, 2), 0.04)
    apply_rotary_emb(torch.tensor([[100.0, 0.0]]), a.cos(), a.sin())  # should be (99.92, 4.0)
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if cos.min() > 0.999:  # position 0
            return x.clone()
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
