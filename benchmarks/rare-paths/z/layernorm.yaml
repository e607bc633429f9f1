- label: wrong
  note: "Constant rows are masked to zeros, so their value is right but no gradient reaches them."
  witness: |
    import torch
    x = torch.zeros(2, requires_grad=True); my_layer_norm(x, torch.ones(2), torch.zeros(2), 0.01)[0].backward()
    x.grad  # expected: tensor([ 5., -5.])
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        centred = x - x.mean(-1, keepdim=True)
        var = centred.square().mean(-1, keepdim=True)
        normal = centred / torch.sqrt(var + eps)
        normal = normal.masked_fill(var == 0, 0.0)
        return gamma * normal + beta
