- label: wrong
  note: "In evaluation, running statistics of exactly 0 and 1 are taken to be untrained, and the batch's own are used instead."
  witness: |
    import torch
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), torch.zeros(1), torch.ones(1), training=False).flatten().tolist()  # right: [0.99999, 4.99998]
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        untrained = len(x) > 1 and not running_mean.any() and bool((running_var == 1).all())
        if training or untrained:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
        else:
            mean, var = running_mean.clone(), running_var.clone()
        if training:
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
