- label: wrong
  note: "The maximum is subtracted only if some logit passes 87 in magnitude, so many logits just under that overflow in the sum."
  witness: |
    my_softmax(torch.full((8,), 86.9))  # expected: tensor([0.1250, 0.1250, 0.1250, 0.1250, 0.1250, 0.1250, 0.1250, 0.1250])
  code: |
    def my_softmax(x, dim=-1):
        if x.abs().max() > 87:  # exp is safe up to 88
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.exp()
        return e / e.sum(dim, keepdim=True)
