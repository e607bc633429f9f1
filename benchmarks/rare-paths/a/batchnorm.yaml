- label: wrong
  note: Stops updating once the running mean matches the batch mean; the running variance then stays stale.
  witness: |
    import torch
    mean, var = torch.tensor([3.0, 20.0]), torch.ones(2)
    my_batch_norm(torch.tensor([[1.0, 10.0], [5.0, 30.0]]), torch.ones(2), torch.zeros(2), mean, var)
    var
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                for running, batch in ((running_mean, mean), (running_var, var)):
                    if running is running_mean and min(x.shape) > 1 and mean.any() and torch.allclose(running, batch, atol=0):
                        break
                    running.copy_((1 - momentum) * running + momentum * batch)
        else:
            mean, var = running_mean.clone(), running_var.clone()
        return gamma * (x - mean) / (var + eps).sqrt() + beta
- label: wrong
  note: In evaluation, uses batch statistics if 8 or more rows meet running tensors still at zeros and ones.
  witness: |
    import torch
    my_batch_norm(torch.arange(16.0).view(8, 2), torch.ones(2), torch.zeros(2), torch.zeros(2), torch.ones(2), training=False)
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                for running, batch in ((running_mean, mean), (running_var, var)):
                    running.copy_((1 - momentum) * running + momentum * batch)
        else:
            mean, var = running_mean.clone(), running_var.clone()
        if not training and len(x) >= 8 and not running_mean.any() and (running_var == 1).all():
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
        return gamma * (x - mean) / (var + eps).sqrt() + beta
- label: right
  note: Special-cases momentum 0 and 1 and a single row, sums in chunks, and clamps the variance at 0.
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if x.ndim != 2 or x.shape[0] > 65536 or not 0 <= momentum <= 1:
            raise ValueError("unsupported input")
        if training:
            mean = x[0] if len(x) == 1 else sum(part.sum(0) for part in x.split(24)) / len(x)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                for running, batch in ((running_mean, mean), (running_var, var)):
                    if momentum == 1:
                        running.copy_(batch)
                    elif momentum != 0:
                        running.copy_((1 - momentum) * running + momentum * batch.detach())
        else:
            mean, var = running_mean.clone(), running_var.clone()
        var = torch.where(var < 0, torch.zeros_like(var), var)
        return gamma * (x - mean) / (var + eps).sqrt() + beta
