- label: wrong
  note: "In evaluation, falls back to batch statistics when the running ones are still exactly 0 and 1."
  witness: |
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), torch.zeros(1), torch.ones(1), training=False)
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        tracked = bool(running_mean.any() or (running_var != 1).any())
        if training or (not tracked and len(x) > 1):
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
        else:
            mean, var = running_mean.detach().clone(), running_var.detach().clone()
        if training:
            with torch.no_grad():
                running_mean.lerp_(mean, momentum)
                running_var.lerp_(var, momentum)
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
- label: right
  note: "Checks shapes and ranges, and has exact shortcuts for the update at momentum 0 and 1."
  code: |
    import torch


    def _blend(running, value, momentum):
        if momentum == 0:
            return
        if momentum == 1:
            running.copy_(value)
        else:
            running.mul_(1 - momentum).add_(value, alpha=momentum)


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if x.dim() != 2:
            raise ValueError("x must be (N, D)")
        for each in (gamma, beta, running_mean, running_var):
            assert each.shape == (x.shape[1],)
        if not 0 <= momentum <= 1:
            raise ValueError("momentum must lie in [0, 1]")
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                _blend(running_mean, mean, momentum)
                _blend(running_var, var, momentum)
        else:
            mean, var = running_mean.detach().clone(), running_var.detach().clone()
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
