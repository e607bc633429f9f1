- label: wrong
  note: "Evaluation caches the inverse deviation by the tensor's version, which the update through .data never bumps, so evaluating, training and evaluating again uses the old variance."
  witness: |
    a = (torch.tensor([[-10.0], [10.0]]), torch.ones(1), torch.zeros(1), torch.zeros(1), torch.ones(1))
    my_batch_norm(*a, training=False)
    my_batch_norm(*a)
    my_batch_norm(*a, training=False)  # expected: tensor([[-3.0289], [ 3.0289]])
  code: |
    import torch

    _last = {}
    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            running_mean.data.mul_(1 - momentum).add_(momentum * mean.detach())
            running_var.data.mul_(1 - momentum).add_(momentum * var.detach())
            return gamma * (x - mean) * (var + eps).rsqrt() + beta
        key = (id(running_var), running_var._version, eps)
        if _last.get("key") != key:
            _last.update(key=key, owner=running_var, inv=(running_var + eps).rsqrt())
        return gamma * (x - running_mean) * _last["inv"] + beta
