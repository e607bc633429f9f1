- label: right
  note: "Width-one and in-place paths without gradients, identity affine skipped only when it needs no gradient."
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        D = x.shape[-1]
        assert gamma.shape == beta.shape == (D,)
        tracked = torch.is_grad_enabled() and any(t.requires_grad for t in (x, gamma, beta))
        if D == 1 and not tracked:
            return beta.expand_as(x).clone()
        work = x.double() if x.numel() and x.detach().abs().max() > 1e15 else x
        y = work - work.mean(-1, keepdim=True)
        inv = (y.square().mean(-1, keepdim=True) + eps).rsqrt()
        if not tracked:
            return y.mul_(inv).mul_(gamma).add_(beta).to(x.dtype)
        y = y * inv
        if gamma.requires_grad or not bool((gamma == 1).all()):
            y = y * gamma
        if beta.requires_grad or beta.any():
            y = y + beta
        return y.to(x.dtype)
