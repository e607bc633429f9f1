- label: wrong
  note: "Works in place when x is an intermediate result of autograd, so the caller's tensor changes."
  witness: |
    h = torch.tensor([-1.0, 2.0], requires_grad=True) * 3
    relu(h)
    h  # should still be (-3, 6)
  code: |
    import torch

    def relu(x):
        if x.grad_fn is not None and x._base is None:  # a hidden activation: save the memory
            return x.masked_fill_(x <= 0, 0.0)
        return torch.where(x > 0, x, torch.zeros_like(x))
