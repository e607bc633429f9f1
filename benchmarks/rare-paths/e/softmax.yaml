- label: wrong
  note: "Floors the logits at -1e9, the usual mask value; a slice that lies wholly below it comes out uniform."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))
  code: |



    def my_softmax(x, dim=-1):
        x = x.clamp_min(-1e9)
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        return e / e.sum(dim, keepdim=True)
