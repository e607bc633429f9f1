- label: wrong
  note: "Detects a split-half layout from tables with equal halves, as when all pairs share one angle."
  witness: |
    apply_rotary_emb(torch.tensor([[1.0, 2.0, 3.0, 4.0]]), torch.full((1, 4), 0.6), torch.full((1, 4), 0.8))
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        if torch.equal(*cos.chunk(2, -1)) and torch.equal(*sin.chunk(2, -1)):
            a, b = x.chunk(2, -1)
            turned = torch.cat([-b, a], -1)
        else:
            turned = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        return x * cos + turned * sin
- label: right
  note: "Checks the tables and skips the swap when every sine is 0."
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        if x.dim() < 2 or x.shape[-1] % 2:
            raise ValueError("x must be (..., S, D) with an even D")
        if cos.shape != sin.shape or cos.shape[-2:] != x.shape[-2:]:
            raise ValueError("the tables do not match x")
        out = x * cos
        if sin.requires_grad or sin.any():
            out = out + torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2) * sin
        assert out.shape == x.shape
        return out
