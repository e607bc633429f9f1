- label: wrong
  note: Skips parameters with requires_grad False, even if they hold a gradient.
  witness: |
    a=torch.ones(1,requires_grad=True); b=torch.ones(1); a.grad=torch.tensor([3.]); b.grad=torch.tensor([4.]); clip_grad_norm([a,b],1)
  code: |
    import math

    def clip_grad_norm(parameters, max_norm):
        gs = [p.grad for p in parameters if p.requires_grad and p.grad is not None]
        n = math.sqrt(sum(float(g.double().square().sum()) for g in gs))
        c = max_norm / (n + 1e-6)
        if c < 1:
            for g in gs:
                g.mul_(c)
        return n
