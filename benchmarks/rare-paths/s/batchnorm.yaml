- label: right
  note: "Paths for momentum 0 and 1 and for a batch of one, with private copies of the running statistics."
  code: |
    import torch

    def _move(running, batch, momentum):
        if momentum == 0:
            return
        with torch.no_grad():
            if momentum == 1:
                running.copy_(batch)
            else:
                running.copy_((1 - momentum) * running.double() + momentum * batch)

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        assert x.ndim == 2
        z = x.double()
        if training:
            mean = z[0] if len(z) == 1 else z.mean(0)
            var = (z - mean).square().mean(0)
            _move(running_mean, mean.detach(), momentum)
            _move(running_var, var.detach(), momentum)
        else:
            mean, var = running_mean.double(), running_var.double()
        return (gamma * ((z - mean) / (var + eps).sqrt()) + beta).to(x.dtype)
