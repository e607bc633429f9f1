- label: wrong
  note: "Logits are floored at -1e9 as if they were masks, so a slice wholly below that comes out uniform."
  witness: |
    import torch
    my_softmax(torch.tensor([-2e9, -3e9]))  # expected: tensor([1., 0.])
  code: |
    def my_softmax(x, dim=-1):
        x = x.clamp(min=-1e9)  # masked logits
        e = (x - x.detach().amax(dim, keepdim=True)).exp()
        return e / e.sum(dim, keepdim=True)
