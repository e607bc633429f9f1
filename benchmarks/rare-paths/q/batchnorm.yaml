- label: wrong
  note: "In a batch of several rows, a channel that is all zeros is taken as dead and its running statistics are not updated."
  witness: |
    m, v = torch.ones(2), torch.ones(2)
    my_batch_norm(torch.tensor([[0., 1.], [0., 3.]]), torch.ones(2), torch.zeros(2), m, v, momentum=0.5)
    m, v  # expected: (tensor([0.5000, 1.5000]), tensor([0.5000, 1.0000]))
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                m = torch.full_like(mean, momentum)
                if len(x) > 1:
                    m = m * (x != 0).any(0)
                running_mean.copy_((1 - m) * running_mean + m * mean)
                running_var.copy_((1 - m) * running_var + m * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / (var + eps).sqrt() + beta
