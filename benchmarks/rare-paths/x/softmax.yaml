- label: wrong
  note: "Logits at or below -1e9 are taken for masked, so a slice made only of such logits gives zeros."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))  # expected: tensor([1., 0.])
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        return e / e.sum(dim, keepdim=True) * (x > -1e9)
