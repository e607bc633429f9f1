- label: right
  note: "All-positive and all-negative shortcuts, cached zero per dtype, maximum outside autograd."
  code: |
    import torch

    _ZERO = {}

    def relu(x):
        if x.numel() == 0:
            return x.clone()
        positive = x > 0
        if positive.all():
            return x.clone()
        key = (x.dtype, x.device)
        if key not in _ZERO:
            _ZERO[key] = x.new_zeros(())
        if x.requires_grad and torch.is_grad_enabled():
            return torch.where(positive, x, _ZERO[key])
        if not positive.any():
            return torch.zeros_like(x)
        return torch.maximum(x, _ZERO[key])
