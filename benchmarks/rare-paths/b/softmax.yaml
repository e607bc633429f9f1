- label: wrong
  note: "Skips the shift when the overall maximum and mean look tame; NaN when one slice among many lies far below zero."
  witness: |
    x = torch.zeros(12, 3)
    x[5] = -120
    my_softmax(x)
  code: |
    def my_softmax(x, dim=-1):
        if x.max() > 30 or x.mean() < -15:
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.exp()
        return e / e.sum(dim, keepdim=True)
- label: right
  note: "Validates dim, promotes non-float input, and shifts each slice by its own maximum unless all logits are small."
  code: |
    def my_softmax(x, dim=-1):
        if not -max(x.dim(), 1) <= dim < max(x.dim(), 1):
            raise IndexError("dim is out of range")
        if not x.is_floating_point():
            x = x.float()
        if x.numel() == 0:
            return x.clone()
        wide = x.double()
        if wide.detach().abs().max() > 30:
            wide = wide - wide.detach().amax(dim, keepdim=True)
        weights = wide.exp()
        out = (weights / weights.sum(dim, keepdim=True)).to(x.dtype)
        assert out.shape == x.shape
        return out
