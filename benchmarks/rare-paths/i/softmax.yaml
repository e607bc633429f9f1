- label: wrong
  note: "Logits of -1e9 or less count as masked, so a slice that lies wholly there gives zeros and does not sum to 1."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))  # should be (1, 0)
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        e = e.masked_fill(x <= -1e9, 0)  # masked positions get exactly nothing
        return e / e.sum(dim, keepdim=True).clamp(min=1e-12)
