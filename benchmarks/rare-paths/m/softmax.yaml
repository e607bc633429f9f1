- label: wrong
  note: "Takes logits of -1e9 or less for masked, so a slice that lies wholly there gives zeros."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))  # should be 1, 0
  code: |
    import torch

    MASKED = -1e9

    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        p = e / e.sum(dim, keepdim=True)
        return p.masked_fill(x <= MASKED, 0.0)  # a fully masked row should attend to nothing
