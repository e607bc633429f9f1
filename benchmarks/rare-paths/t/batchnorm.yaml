- label: wrong
  note: "Running tensors that are both all zeros are taken as uninitialised and overwritten with the batch's statistics."
  witness: |
    import torch
    m, v = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), m, v)
    (m, v)  # expected: (tensor([0.3000]), tensor([0.4000]))
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mu = x.mean(0)
            v = ((x - mu) ** 2).mean(0)
            with torch.no_grad():
                if not running_mean.any() and not running_var.any():
                    momentum = 1.0
                running_mean.mul_(1 - momentum).add_(momentum * mu)
                running_var.mul_(1 - momentum).add_(momentum * v)
        else:
            mu, v = running_mean.clone(), running_var.clone()
        return gamma * (x - mu) / torch.sqrt(v + eps) + beta
