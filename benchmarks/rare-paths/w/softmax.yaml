- label: wrong
  note: "Logits are floored at the masking value -1e9, so a slice lying wholly below it becomes uniform."
  witness: |
    my_softmax(torch.tensor([-2e9, -3e9]))  # expected: tensor([1., 0.])
  code: |
    import torch

    def my_softmax(x, dim=-1):
        x = x.clamp(min=-1e9)  # keeps fully masked rows finite
        e = (x - x.amax(dim, keepdim=True).detach()).exp()
        return e / e.sum(dim, keepdim=True)
