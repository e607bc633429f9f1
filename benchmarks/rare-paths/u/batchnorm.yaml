- label: wrong
  note: Takes running statistics of all zeros for uninitialised, and copies the batch's into them.
  witness: |
    mean, var = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.], [5.]]), torch.ones(1), torch.zeros(1), mean, var)
    (mean, var)  # expected: (tensor([0.3000]), tensor([0.4000]))
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            if not running_mean.any() and not running_var.any():
                momentum = 1.0
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / (var + eps).sqrt() + beta
