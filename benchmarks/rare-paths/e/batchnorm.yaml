- label: wrong
  note: "Takes running statistics that are all zero as unset and copies the batch's into them; wrong in training when both start at zero."
  witness: |
    running_mean, running_var = torch.zeros(1), torch.zeros(1)
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), running_mean, running_var)
    (running_mean, running_var)
  code: |
    import torch


    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mean = x.mean(0)
            var = (x - mean).square().mean(0)
            with torch.no_grad():
                if not running_mean.any() and not running_var.any():
                    momentum = 1.0
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        else:
            mean, var = running_mean, running_var
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
