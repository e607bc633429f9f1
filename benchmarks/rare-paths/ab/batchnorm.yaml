- label: wrong
  note: "In evaluation, running statistics that are still exactly 0 and 1 are taken for untrained and the batch's own are used instead."
  witness: |
    import torch
    my_batch_norm(torch.tensor([[2.0], [6.0]]), torch.ones(1), torch.zeros(1), torch.zeros(1), torch.ones(1), training=False)  # right: tensor([[2.0000], [6.0000]])
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        untrained = bool((running_mean == 0).all() and (running_var == 1).all())
        if training or untrained:
            mean = x.mean(0)
            var = ((x - mean) ** 2).mean(0)
        else:
            mean, var = running_mean, running_var
        if training:
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
