- label: wrong
  note: "A running_var of all zeros is taken for uninitialised, and the batch's statistics are copied in whatever the momentum."
  witness: |
    mean, var = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.], [5.]]), torch.ones(1), torch.zeros(1), mean, var)
    var  # expected: [0.4]
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            m = momentum if running_var.any() else 1.0
            with torch.no_grad():
                running_mean.mul_(1 - m).add_(m * mean)
                running_var.mul_(1 - m).add_(m * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / (var + eps).sqrt() + beta
