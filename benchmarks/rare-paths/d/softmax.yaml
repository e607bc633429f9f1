- label: wrong
  note: "Shifts only when some logit is beyond 88 in size; the sum overflows when several lie just under it."
  witness: |
    my_softmax(torch.tensor([87.5, 87.9, 87.7, 87.8]))
  code: |
    import torch


    def my_softmax(x, dim=-1):
        if x.abs().max() > 88:
            x = x - x.amax(dim, keepdim=True)
        e = torch.exp(x)
        return e / e.sum(dim, keepdim=True)
- label: right
  note: "Checks the axis, shifts by each slice's detached maximum and skips the sum for slices of one."
  code: |
    import torch


    def my_softmax(x, dim=-1):
        rank = max(x.dim(), 1)
        if not -rank <= dim < rank:
            raise IndexError("dim is out of range")
        if x.numel() == 0:
            return x.clone()
        e = torch.exp(x - x.detach().amax(dim, keepdim=True))
        if x.dim() == 0 or x.shape[dim] == 1:
            return e / e
        return e / e.sum(dim, keepdim=True)
