- label: wrong
  note: "Logits at or below -1e9 are taken as masked, so a slice made only of them gives zeros, which do not sum to 1."
  witness: |
    my_softmax(torch.tensor([[-1e9, -1e9], [0.0, 1.0]]))
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        p = e / e.sum(dim, keepdim=True)
        p = p.masked_fill(x <= -1e9, 0.0)  # masked entries get no weight
        return p
