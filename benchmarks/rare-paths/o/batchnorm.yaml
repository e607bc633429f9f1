- label: wrong
  note: "Constant channels do not update running_var when N > 1."
  witness: |
    v=torch.ones(1); my_batch_norm(torch.zeros(2,1),torch.ones(1),torch.zeros(1),torch.zeros(1),v); v  # expected: 0.9
  code: |
    import torch
    def my_batch_norm(x, gamma, beta, running_mean, running_var, eps=1e-5, momentum=0.1, training=True):
        if training:
            m, v = x.mean(0), x.var(0, unbiased=False)
            with torch.no_grad():
                running_mean.lerp_(m, momentum)
                # dead channels must not collapse the running variance
                running_var.lerp_(torch.where(v > 0, v, running_var) if len(x) > 1 else v, momentum)
        else:
            m, v = running_mean.clone(), running_var.clone()
        return gamma * (x - m) / (v + eps).sqrt() + beta
