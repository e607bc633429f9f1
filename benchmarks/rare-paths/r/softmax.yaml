- label: wrong
  note: "The shift is floored at -1e9 to guard masked slices, so a slice whose logits all lie below that gives 0/0."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))  # expected: tensor([1., 0.])
  code: |
    import torch

    def my_softmax(x, dim=-1):
        e = (x - x.detach().amax(dim, keepdim=True).clamp(min=-1e9)).exp()
        return e / e.sum(dim, keepdim=True)
