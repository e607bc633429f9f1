- label: wrong
  note: "Logits at or below -1e9 are taken as masked, so a slice that lies wholly there gives zeros."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))  # expected: tensor([1., 0.])
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        e = e.masked_fill(x <= -1e9, 0)
        return e / e.sum(dim, keepdim=True).clamp(min=1e-12)
