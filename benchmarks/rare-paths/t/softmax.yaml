- label: wrong
  note: "The maximum is subtracted only when a logit passes 88 in size, so several logits just under 88 overflow in the sum."
  witness: |
    import torch
    my_softmax(torch.full((4,), 87.9))  # expected: tensor([0.2500, 0.2500, 0.2500, 0.2500])
  code: |
    def my_softmax(x, dim=-1):
        if x.abs().max() > 88:
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.exp()
        return e / e.sum(dim, keepdim=True)
