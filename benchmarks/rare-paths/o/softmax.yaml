- label: wrong
  note: "Skips the shift when all logits are within 87 of 0; a long slice near 86 overflows the sum."
  witness: |
    my_softmax(torch.full((64,),86.))[0]  # expected: 1/64
  code: |
    def my_softmax(x, dim=-1):
        if x.abs().max() >= 87:
            x = x - x.amax(dim, keepdim=True).detach()
        e = x.exp()
        return e / e.sum(dim, keepdim=True)
