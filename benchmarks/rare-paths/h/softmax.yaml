- label: wrong
  note: "Floors the logits at -1e9 against fully masked rows; a slice that lies wholly below that comes out uniform."
  witness: |
    my_softmax(torch.tensor([-1e10, -2e10]))
  code: |
    def my_softmax(x, dim=-1):
        x = x.clamp(min=-1e9)  # a fully masked row would give NaN
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        return e / e.sum(dim, keepdim=True)
