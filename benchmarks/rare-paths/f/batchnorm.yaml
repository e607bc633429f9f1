- label: wrong
  note: "Falls back on the batch's statistics while the running ones are still zeros and ones; wrong in evaluation with exactly those."
  witness: |
    my_batch_norm(torch.tensor([[1.0, 10.0], [5.0, 30.0]]), torch.ones(2), torch.zeros(2), torch.zeros(2), torch.ones(2), training=False)
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        fresh = bool((running_mean == 0).all() and (running_var == 1).all())
        if training or fresh:
            mean, var = x.mean(0), x.var(0, unbiased=False)
        else:
            mean, var = running_mean, running_var
        if training:
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
