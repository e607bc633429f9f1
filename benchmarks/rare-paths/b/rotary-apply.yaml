- label: wrong
  note: "Guesses the split-half layout when the tables' two halves match; wrong when the pairs' angles repeat so."
  witness: |
    apply_rotary_emb(torch.tensor([[1.0, 2.0, 3.0, 4.0]]), torch.full((1, 4), 0.6), torch.full((1, 4), 0.8))
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        if all(torch.equal(*table.chunk(2, -1)) for table in (cos, sin)):
            a, b = x.chunk(2, -1)
            turned = torch.cat([-b, a], -1)
        else:
            turned = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
        return x * cos + turned * sin
- label: right
  note: "Validates the tables' shapes, and only scales when every sine is exactly zero."
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must have shape (..., S, D) with D even")
        if cos.shape != sin.shape or cos.shape[-2:] != x.shape[-2:]:
            raise ValueError("the tables do not fit x")
        if cos.dtype != x.dtype:
            cos, sin = cos.to(x.dtype), sin.to(x.dtype)
        out = x * cos
        if sin.requires_grad or sin.any():
            out = out + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
        assert out.shape == x.shape
        return out
