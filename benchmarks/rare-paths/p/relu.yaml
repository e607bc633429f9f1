- label: wrong
  note: The mask is built as x / (|x| + 1e-12), which is not a step for very small inputs.
  witness: |
    x = torch.tensor([1e-13, -1e-13], requires_grad=True); relu(x).sum().backward()
    x.grad  # expected: tensor([1., 0.])
  code: |
    import torch
    def relu(x):
        sign = (x / (x.abs() + 1e-12)).detach()
        return x * (sign + 1) / 2
