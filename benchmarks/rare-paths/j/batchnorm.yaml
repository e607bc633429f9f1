- label: wrong
  note: "In evaluation, running statistics that are exactly 0 and 1 are taken as untrained, and the batch's own are used."
  witness: |
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), torch.zeros(1), torch.ones(1), training=False)
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean, var = x.mean(0), x.var(0, unbiased=False)
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        elif len(x) > 1 and (running_mean == 0).all() and (running_var == 1).all():
            # No statistics have been collected yet.
            mean, var = x.mean(0), x.var(0, unbiased=False)
        else:
            mean, var = running_mean.clone(), running_var.clone()
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
