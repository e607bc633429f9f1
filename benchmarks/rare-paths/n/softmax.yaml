- label: wrong
  note: Clamps logits to 1e9 in size before shifting, so larger ones tie.
  witness: |
    my_softmax(torch.tensor([2e9,3e9]))
  code: |2

    def my_softmax(x, dim=-1):
        x = x.clamp(-1e9, 1e9)
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        return e / e.sum(dim, keepdim=True)
