- label: wrong
  note: "An all-zero running_var is taken as uninitialised, so the batch's statistics are copied in regardless of momentum."
  witness: |
    m, v = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.], [5.]]), torch.ones(1), torch.zeros(1), m, v)
    (m, v)  # expected: (tensor([0.3000]), tensor([0.4000]))
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                m = momentum if running_var.any() else 1.0
                running_mean.mul_(1 - m).add_(m * mean)
                running_var.mul_(1 - m).add_(m * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
