- label: wrong
  note: "Takes logits of -1e9 or less for masked, so a slice that lies wholly down there gives zeros instead of summing to 1."
  witness: |
    import torch
    my_softmax(torch.tensor([-1e9, -2e9]))
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        out = e / e.sum(dim, keepdim=True)
        out = out.masked_fill(x <= -1e9, 0.0)  # masked positions get no weight, even in a fully masked row
        return out
