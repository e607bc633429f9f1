- label: wrong
  note: "Skips the scale and shift when gamma is all ones and beta all zeros; those two then get no gradient."
  witness: |
    x, g, b = (torch.tensor(v, requires_grad=True) for v in ([1.0, 2.0, 4.0], [1.0] * 3, [0.0] * 3)); my_layer_norm(x, g, b).sum().backward(); (g.grad, b.grad)
  code: |
    import torch


    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        y = centred / torch.sqrt(centred.square().mean(-1, keepdim=True) + eps)
        if (gamma == 1).all() and not beta.any():
            return y
        return gamma * y + beta
