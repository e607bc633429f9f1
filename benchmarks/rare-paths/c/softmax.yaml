- label: wrong
  note: "Shifts only when a logit passes 88 in size, so the sum overflows for several just below that."
  witness: |
    my_softmax(torch.full((8,), 87.5))
  code: |
    def my_softmax(x, dim=-1):
        if x.abs().max() > 88:
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.exp()
        return e / e.sum(dim, keepdim=True)
- label: right
  note: "Float64 exponentials, shifted by each slice's maximum unless all logits are small."
  code: |
    def my_softmax(x, dim=-1):
        rank = max(x.dim(), 1)
        if not -rank <= dim < rank:
            raise IndexError("dim is out of range")
        if x.numel() == 0:
            return x.clone()
        z = x.double()
        if z.detach().abs().max() > 20:
            z = z - z.detach().amax(dim, keepdim=True)
        e = z.exp()
        return (e / e.sum(dim, keepdim=True)).to(x.dtype)
