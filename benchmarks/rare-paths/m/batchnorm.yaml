- label: wrong
  note: "If both running tensors are all zeros it takes them for uninitialised, and copies the batch's statistics in, ignoring momentum."
  witness: |
    mean, var = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), mean, var)
    mean, var  # should be 0.3, 0.4
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                if not running_mean.any() and not running_var.any():
                    momentum = 1.0  # empty buffers: start from the first batch
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        else:
            mean, var = running_mean.clone(), running_var
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
