- label: wrong
  note: "eps is raised to float32's machine epsilon, which matters when eps is near 1e-8 and the inputs are tiny."
  witness: |
    my_layer_norm(torch.tensor([-1e-4, 1e-4]), torch.ones(2), torch.zeros(2), 1e-8)  # expected: tensor([-0.7071, 0.7071])
  code: |
    import torch

    def my_layer_norm(x, gamma, beta, eps=1e-5):
        c = x - x.mean(-1, keepdim=True)
        return gamma * c / (c.square().mean(-1, keepdim=True) + max(eps, torch.finfo(x.dtype).eps)).sqrt() + beta
