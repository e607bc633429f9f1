- label: wrong
  note: Skips the shift when all logits are below 88, though several just under that overflow their sum.
  witness: |
    import torch
    my_softmax(torch.full((8,), 87.5))  # expected: tensor([0.1250, 0.1250, 0.1250, 0.1250, 0.1250, 0.1250, 0.1250, 0.1250])
  code: |
    def my_softmax(x, dim=-1):
        top = x.detach().amax(dim, keepdim=True)
        if top.max() >= 88 or top.min() < -20:
            x = x - top
        e = x.exp()
        return e / e.sum(dim, keepdim=True)
