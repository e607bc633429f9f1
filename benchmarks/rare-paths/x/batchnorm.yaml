- label: wrong
  note: "Running tensors that are both all zeros are taken for uninitialised and overwritten with the batch's statistics, ignoring momentum."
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
                started = running_mean.any() or running_var.any()
                m = momentum if started else 1.0
                running_mean.mul_(1 - m).add_(m * mean)
                running_var.mul_(1 - m).add_(m * var)
        else:
            mean, var = running_mean.clone(), running_var.clone()
        return gamma * (x - mean) / (var + eps).sqrt() + beta
