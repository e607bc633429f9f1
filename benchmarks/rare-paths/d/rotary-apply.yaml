- label: wrong
  note: "Returns x when the first pair's angle is 0 in every row, guessing position 0; wrong when other pairs still turn."
  witness: |
    apply_rotary_emb(torch.tensor([[1.0, 2.0, 3.0, 4.0]]), torch.tensor([[1.0, 1.0, 0.0, 0.0]]), torch.tensor([[0.0, 0.0, 1.0, 1.0]]))
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        if (cos[..., 0] == 1).all():
            return x.clone()
        swapped = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        return x * cos + swapped * sin
- label: right
  note: "Checks shapes and skips the swap when every sine is zero."
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        if x.shape[-1] % 2:
            raise ValueError("the width must be even")
        if cos.shape != sin.shape or cos.shape[-2:] != x.shape[-2:]:
            raise ValueError("the tables do not fit x")
        if not sin.any():
            return x * cos
        swapped = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        return x * cos + swapped * sin
