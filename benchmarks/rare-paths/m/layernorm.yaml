- label: wrong
  note: "Forces a constant row to zeros with a mask, so no gradient reaches x there."
  witness: |
    x = torch.ones(2, requires_grad=True)
    my_layer_norm(x, torch.ones(2), torch.zeros(2), 0.01)[0].backward()
    x.grad  # should be 5, -5
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        var = centred.square().mean(-1, keepdim=True)
        normed = centred / torch.sqrt(var + eps)
        # on a constant row, rounding noise would be blown up by 1 / sqrt(eps)
        constant = (x == x[..., :1]).all(-1, keepdim=True)
        return gamma * normed.masked_fill(constant, 0.0) + beta
