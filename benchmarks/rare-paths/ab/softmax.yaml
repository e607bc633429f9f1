- label: wrong
  note: "Logits of -1e9 or less are taken for masked, so a slice that lies wholly down there gives zeros."
  witness: |
    import torch
    my_softmax(torch.tensor([[-2e9, -3e9], [0.0, 0.0]]))  # right: tensor([[1.0000, 0.0000], [0.5000, 0.5000]])
  code: |
    def my_softmax(x, dim=-1):
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        e = e.masked_fill(x <= -1e9, 0.0)  # masked entries
        return e / e.sum(dim, keepdim=True).clamp(min=1e-12)
