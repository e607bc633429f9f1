- label: wrong
  note: "Frozen parameters are left out when there are trainable ones, even if they still hold a gradient."
  witness: |
    a, b = torch.nn.Parameter(torch.ones(1)), torch.nn.Parameter(torch.ones(1))
    a.grad, b.grad = torch.tensor([3.]), torch.tensor([4.]); b.requires_grad_(False)
    clip_grad_norm([a, b], 1)  # expected: 5.0
  code: |
    import math

    def clip_grad_norm(parameters, max_norm):
        params = [p for p in parameters if p.grad is not None]
        params = [p for p in params if p.requires_grad] or params
        n = math.sqrt(sum(float(p.grad.double().square().sum()) for p in params))
        c = max_norm / (n + 1e-6)
        if c < 1:
            for p in params:
                p.grad.mul_(c)
        return n
