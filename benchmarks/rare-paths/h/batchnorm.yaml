- label: wrong
  note: "In evaluation, skips the normalisation when the running statistics are still (0, 1), which forgets eps; plain with a large eps."
  witness: |
    my_batch_norm(torch.tensor([[10.0]]), torch.ones(1), torch.zeros(1), torch.zeros(1), torch.ones(1), eps=0.1, training=False)
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        elif not running_mean.any() and (running_var == 1).all():
            return gamma * x + beta  # fresh statistics are the identity
        else:
            mean, var = running_mean.clone(), running_var
        return gamma * (x - mean) / (var + eps).sqrt() + beta
