- label: wrong
  note: "Running tensors that are both all zeros are taken as unset, and overwritten by the batch's statistics whatever the momentum."
  witness: |
    import torch
    m, v = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.], [5.]]), torch.ones(1), torch.zeros(1), m, v)
    (m, v)  # expected: (tensor([0.300000]), tensor([0.400000]))
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mu = x.mean(0)
            var = (x - mu).square().mean(0)
            with torch.no_grad():
                if not running_mean.any() and not running_var.any():
                    momentum = 1.0  # first batch
                running_mean.mul_(1 - momentum).add_(momentum * mu)
                running_var.mul_(1 - momentum).add_(momentum * var)
        else:
            mu, var = running_mean, running_var
        return gamma * (x - mu) / torch.sqrt(var + eps) + beta
