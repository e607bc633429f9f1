- label: wrong
  note: "Takes running tensors that are both all zero as uninitialised and copies the batch statistics into them."
  witness: |
    mean, var = torch.zeros(2), torch.zeros(2)
    my_batch_norm(torch.tensor([[1.0, 10.0], [5.0, 30.0]]), torch.ones(2), torch.zeros(2), mean, var)
    (mean, var)
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean, var = x.mean(0), x.var(0, unbiased=False)
            started = running_mean.any() or running_var.any()
            m = momentum if started else 1.0
            with torch.no_grad():
                running_mean.mul_(1 - m).add_(m * mean)
                running_var.mul_(1 - m).add_(m * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
- label: right
  note: "Validates its arguments, works in float64, and shortcuts momentum 0 and 1."
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if x.dim() != 2:
            raise ValueError("x must have shape (N, D)")
        for tensor in (gamma, beta, running_mean, running_var):
            assert tensor.shape == (x.shape[1],)
        if momentum is None or not 0 <= momentum <= 1:
            raise ValueError("momentum must lie in [0, 1]")
        wide = x.double()
        if training:
            mean = wide.mean(0)
            var = (wide - mean).square().mean(0)
            with torch.no_grad():
                for running, batch in ((running_mean, mean), (running_var, var)):
                    if momentum == 1:
                        running.copy_(batch)
                    elif momentum > 0:
                        running.copy_((1 - momentum) * running.double() + momentum * batch)
        else:
            mean, var = running_mean.double(), running_var.double()
        return (gamma * (wide - mean) / (var + eps).sqrt() + beta).to(x.dtype)
