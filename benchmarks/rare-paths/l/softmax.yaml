- label: wrong
  note: "Takes logits of -1e9 or less as masked, so a slice that lies wholly down there gives zeros and does not sum to 1."
  witness: |
    my_softmax(torch.tensor([[-2e9, -3e9], [0.0, 1.0]]))
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        p = e / e.sum(dim, keepdim=True)
        return p.masked_fill(x <= -1e9, 0.0)
