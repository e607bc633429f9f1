- label: wrong
  note: Constant rows are set to beta outright, which loses their gradient with respect to x.
  witness: |
    x = torch.zeros(2, requires_grad=True)
    my_layer_norm(x, torch.ones(2), torch.zeros(2), 0.01)[0].backward()
    x.grad  # expected: tensor([ 5., -5.])
  code: |
    import torch
    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        v = c.square().mean(-1, keepdim=True)
        return gamma * torch.where(v > 0, c / (v + eps).sqrt(), 0.0) + beta
