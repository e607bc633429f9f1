- label: wrong
  note: "In training, a channel that is zero throughout the batch is taken as dead, and its running statistics are not updated."
  witness: |
    m, v = torch.ones(2), torch.ones(2)
    my_batch_norm(torch.tensor([[0.0, 1.0], [0.0, 5.0]]), torch.ones(2), torch.zeros(2), m, v)
    (m, v)
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                rate = momentum * (x != 0).any(0).to(x.dtype)
                running_mean.mul_(1 - rate).add_(rate * mean)
                running_var.mul_(1 - rate).add_(rate * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
