- label: wrong
  note: "In evaluation, falls back on batch statistics when the running ones are still exactly 0 and 1."
  witness: |
    my_batch_norm(torch.tensor([[1.0, 10.0], [5.0, 30.0]]), torch.ones(2), torch.zeros(2), torch.zeros(2), torch.ones(2), training=False)
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        fresh = not running_mean.any() and bool((running_var == 1).all())
        if training or fresh:
            mean, var = x.mean(0), x.var(0, unbiased=False)
        else:
            mean, var = running_mean, running_var
        if training:
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
- label: right
  note: "Float64 statistics, with shortcuts for momentum 0 and 1."
  code: |
    import torch


    @torch.no_grad()
    def _track(running, value, momentum):
        if momentum == 0:
            return
        if momentum == 1:
            running.copy_(value)
        else:
            running.copy_((1 - momentum) * running.double() + momentum * value)


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if x.dim() != 2:
            raise ValueError("x must be (N, D)")
        if not 0 <= momentum <= 1:
            raise ValueError("momentum must lie in [0, 1]")
        assert all(t.shape == x.shape[1:] for t in (gamma, beta, running_mean, running_var))
        wide = x.double()
        if training:
            mean = wide.mean(0)
            var = (wide - mean).square().mean(0)
            _track(running_mean, mean, momentum)
            _track(running_var, var, momentum)
        else:
            mean, var = running_mean.double(), running_var.double()
        return (gamma * (wide - mean) / (var + eps).sqrt() + beta).to(x.dtype)
