- label: right
  note: "Momentum 0 and 1 paths, batch-of-one path, in-place affine step outside autograd, variance clamp."
  code: |
    import torch

    def _track(running, batch, momentum):
        if running is None or momentum == 0:
            return
        with torch.no_grad():
            if momentum == 1:
                running.copy_(batch)
            else:
                running.mul_(1 - momentum).add_(batch, alpha=momentum)

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if x.dim() != 2:
            raise ValueError("expected (N, D)")
        tracked = torch.is_grad_enabled() and (x.requires_grad or gamma.requires_grad or beta.requires_grad)
        if training:
            if len(x) == 1 and not tracked:
                _track(running_mean, x[0], momentum)
                _track(running_var, torch.zeros_like(x[0]), momentum)
                return beta.unsqueeze(0).clone()
            mean = x.mean(0)
            centred = x - mean
            var = centred.square().mean(0)
            _track(running_mean, mean, momentum)
            _track(running_var, var, momentum)
        else:
            centred = x - running_mean
            var = running_var.clamp_min(0)
        inv = torch.rsqrt(var + eps)
        if not tracked:
            return centred.mul_(inv).mul_(gamma).add_(beta)
        return centred * inv * gamma + beta
