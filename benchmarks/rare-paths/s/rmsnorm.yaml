- label: right
  note: "Paths for zeros and unit weights outside autograd, and for one channel."
  code: |
    import torch

    def _tracked(*tensors):
        return torch.is_grad_enabled() and any(t.requires_grad for t in tensors)

    def rms_norm(x, weight, eps=1e-6):
        assert weight.shape == x.shape[-1:]
        plain = not _tracked(x, weight)
        if plain and not x.any():
            return torch.zeros_like(x)
        z = x.double()
        square = z * z if x.shape[-1] == 1 else (z * z).mean(-1, keepdim=True)
        z = z * (square + eps).rsqrt()
        if plain and (weight == 1).all():
            return z.to(x.dtype)
        return (z * weight).to(x.dtype)
