- label: wrong
  note: "Constant rows are set to zero by a mask, so they pass no gradient to x, though the true one is large."
  witness: |
    x = torch.zeros(2, requires_grad=True)
    my_layer_norm(x, torch.ones(2), torch.zeros(2), 0.01)[0].backward()
    x.grad
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        var = centred.square().mean(-1, keepdim=True)
        normed = centred / torch.sqrt(var + eps)
        normed = normed.masked_fill(var == 0, 0.0)
        return gamma * normed + beta
