- label: wrong
  note: "Also skips parameters that require no gradient; wrong when a frozen parameter still holds a .grad."
  witness: |
    a, b = torch.nn.Parameter(torch.ones(1)), torch.nn.Parameter(torch.ones(1), requires_grad=False); a.grad, b.grad = torch.tensor([3.0]), torch.tensor([4.0]); (clip_grad_norm([a, b], 1), a.grad, b.grad)
  code: |
    import math


    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad for p in parameters if p.requires_grad and p.grad is not None]
        norm = math.sqrt(sum(g.double().square().sum().item() for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm
