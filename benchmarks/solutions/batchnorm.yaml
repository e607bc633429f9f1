- label: right
  note: mul_ and add_ with detached statistics
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(dim=0)
            var = x.var(dim=0, unbiased=False)
            running_mean.mul_(1 - momentum).add_(momentum * mean.detach())
            running_var.mul_(1 - momentum).add_(momentum * var.detach())
        else:
            mean = running_mean
            var = running_var
        x_norm = (x - mean) / torch.sqrt(var + eps)
        return gamma * x_norm + beta
- label: right
  note: d2l style, slice assignment under no_grad
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if not training:
            x_hat = (x - running_mean) / torch.sqrt(running_var + eps)
        else:
            mean = x.mean(0)
            var = ((x - mean) ** 2).mean(0)
            x_hat = (x - mean) / torch.sqrt(var + eps)
            with torch.no_grad():
                running_mean[:] = (1 - momentum) * running_mean + momentum * mean
                running_var[:] = (1 - momentum) * running_var + momentum * var
        return gamma * x_hat + beta
- label: right
  note: float64 scale and shift, lerp copied into .data
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        z = x.double()
        mean, var = running_mean.double(), running_var.double()
        if training:
            old_mean, old_var = mean, var
            var, mean = torch.var_mean(z, dim=0, correction=0)
            running_mean.data.copy_(torch.lerp(old_mean, mean.detach(), momentum))
            running_var.data.copy_(torch.lerp(old_var, var.detach(), momentum))
        scale = gamma.double() * torch.rsqrt(var + eps)
        return (z * scale + (beta - mean * scale)).float()
- label: wrong
  note: rebinds the running names, so the caller sees nothing
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if not training:
            x_hat = (x - running_mean) / torch.sqrt(running_var + eps)
        else:
            mean = x.mean(0)
            var = ((x - mean) ** 2).mean(0)
            x_hat = (x - mean) / torch.sqrt(var + eps)
            with torch.no_grad():
                running_mean = (1 - momentum) * running_mean + momentum * mean
                running_var = (1 - momentum) * running_var + momentum * var
        return gamma * x_hat + beta
- label: wrong
  note: updates without detaching
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(dim=0)
            var = x.var(dim=0, unbiased=False)
            running_mean.mul_(1 - momentum).add_(momentum * mean)
            running_var.mul_(1 - momentum).add_(momentum * var)
        else:
            mean = running_mean
            var = running_var
        x_norm = (x - mean) / torch.sqrt(var + eps)
        return gamma * x_norm + beta
- label: wrong
  note: unbiased variance in the update only
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(dim=0)
            var = x.var(dim=0, unbiased=False)
            running_mean.mul_(1 - momentum).add_(momentum * mean.detach())
            running_var.mul_(1 - momentum).add_(momentum * var.detach() * len(x) / max(len(x) - 1, 1))
        else:
            mean = running_mean
            var = running_var
        x_norm = (x - mean) / torch.sqrt(var + eps)
        return gamma * x_norm + beta
- label: wrong
  note: a batch of one falls back on the running statistics
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training and x.shape[0] > 1:
            mean = x.mean(dim=0)
            var = x.var(dim=0, unbiased=False)
            running_mean.mul_(1 - momentum).add_(momentum * mean.detach())
            running_var.mul_(1 - momentum).add_(momentum * var.detach())
        else:
            mean = running_mean
            var = running_var
        x_norm = (x - mean) / torch.sqrt(var + eps)
        return gamma * x_norm + beta
