- label: wrong
  note: "The shift is skipped when all logits lie between -20 and 88, though a sum of several such powers can overflow."
  witness: |
    my_softmax(torch.full((8,), 87.5))[0]  # expected: 0.125
  code: |
    def my_softmax(x, dim=-1):
        if x.max() >= 88 or x.min() <= -20:
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.exp()
        total = e.sum(dim, keepdim=True)
        return (e.double() / total.double()).float()
