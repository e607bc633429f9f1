- label: right
  note: "Paths for all-positive inputs and for all-negative ones outside autograd, and a cached zero."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=None)
    def _zero(dtype, device):
        return torch.zeros((), dtype=dtype, device=device)

    def relu(x):
        positive = x > 0
        if positive.all():
            return x.clone()
        if not x.requires_grad and not positive.any():
            return torch.zeros_like(x)
        return torch.where(positive, x, _zero(x.dtype, x.device))
