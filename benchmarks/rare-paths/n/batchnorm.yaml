- label: wrong
  note: Running tensors that are both all zero are taken as uninitialised and overwritten with the batch statistics.
  witness: |
    m=torch.zeros(1); my_batch_norm(torch.tensor([[1.],[5.]]),torch.ones(1),torch.zeros(1),m,torch.zeros(1)); m
  code: |
    import torch

    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            mu, v = x.mean(0), x.var(0, unbiased=False)
            if not running_var.any() and not running_mean.any():
                momentum = 1.0
            with torch.no_grad():
                running_mean.lerp_(mu, momentum)
                running_var.lerp_(v, momentum)
        else:
            mu, v = running_mean.clone(), running_var.clone()
        return gamma * (x - mu) / (v + eps).sqrt() + beta
