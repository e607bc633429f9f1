- label: wrong
  note: "Constant rows are replaced by zeros through a where, which cuts their gradient with respect to x."
  witness: |
    x = torch.zeros(2, requires_grad=True); my_layer_norm(x, torch.ones(2), torch.zeros(2), 0.01)[0].backward()
    x.grad  # expected: tensor([ 5., -5.])
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        var = c.square().mean(-1, keepdim=True)
        normed = c / (var + eps).sqrt()
        normed = torch.where(var > 0, normed, torch.zeros_like(normed))
        return gamma * normed + beta
