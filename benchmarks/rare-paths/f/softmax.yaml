- label: wrong
  note: "Treats logits of -1e9 or less as masked; a slice that holds only such logits comes out as zeros."
  witness: |
    my_softmax(torch.tensor([[-1e9, -1e9], [0.0, 1.0]]))
  code: |
    import torch


    def my_softmax(x, dim=-1):
        weights = (x - x.detach().amax(dim, keepdim=True)).exp()
        return weights / weights.sum(dim, keepdim=True) * (x > -1e9)
