- label: right
  note: "No shift for small logits, a path for an axis of length 1, and a safe floor under the total."
  code: |
    import torch

    def my_softmax(x, dim=-1):
        assert -x.ndim <= dim < x.ndim
        if x.shape[dim] == 1 and not x.requires_grad:
            return torch.ones_like(x)
        z = x.double()
        if z.detach().abs().max() > 50:
            z = z - z.detach().amax(dim, keepdim=True)
        e = z.exp()
        return (e / e.sum(dim, keepdim=True).clamp_min(1e-100)).to(x.dtype)
