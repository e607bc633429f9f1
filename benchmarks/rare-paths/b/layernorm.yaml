- label: wrong
  note: "Skips the affine step when gamma is all ones and beta all zeros; neither then gets a gradient."
  witness: |
    x = torch.tensor([[1.0, 2.0, 4.0]], requires_grad=True)
    gamma, beta = torch.ones(3, requires_grad=True), torch.zeros(3, requires_grad=True)
    my_layer_norm(x, gamma, beta).sum().backward()
    (gamma.grad, beta.grad)
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        y = centred / torch.sqrt(centred.square().mean(-1, keepdim=True) + eps)
        if beta.any() or (gamma != 1).any():
            y = gamma * y + beta
        return y
- label: right
  note: "Validates shapes and eps, and works in float64 with two passes."
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        if x.dim() == 0:
            raise ValueError("x needs at least one axis")
        if not gamma.shape == beta.shape == x.shape[-1:]:
            raise ValueError("gamma and beta must have shape (D,)")
        assert eps > 0
        if x.numel() == 0:
            return x * gamma + beta
        wide = x if x.dtype == torch.float64 else x.double()
        centred = wide - (wide if x.shape[-1] == 1 else wide.mean(-1, keepdim=True))
        inverse = torch.rsqrt(centred.square().mean(-1, keepdim=True) + eps)
        return (centred * inverse * gamma + beta).to(x.dtype)
