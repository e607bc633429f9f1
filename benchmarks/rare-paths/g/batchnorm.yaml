- label: wrong
  note: "Takes a momentum of 0.9, 0.99, 0.997 or 0.999 for a Keras-style decay and flips it."
  witness: |
    import torch
    mean, var = torch.zeros(1), torch.ones(1)
    my_batch_norm(torch.tensor([[1.0], [5.0]]), torch.ones(1), torch.zeros(1), mean, var, momentum=0.99)
    mean
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if momentum in (0.9, 0.99, 0.997, 0.999):  # the usual TensorFlow values weight the old statistics
            momentum = 1 - momentum
        if training:
            mean = x.mean(0)
            var = ((x - mean) ** 2).mean(0)
            with torch.no_grad():
                running_mean.mul_(1 - momentum).add_(momentum * mean)
                running_var.mul_(1 - momentum).add_(momentum * var)
        else:
            mean, var = running_mean.clone(), running_var.clone()
        return gamma * (x - mean) / torch.sqrt(var + eps) + beta
