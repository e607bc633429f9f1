- label: wrong
  note: "Skips gradients whose sum is 0 as empty, though their elements may cancel."
  witness: |
    p=torch.ones(2); p.grad=torch.tensor([3.,-3.]); clip_grad_norm([p],1)  # expected: 4.243
  code: |
    import math
    def clip_grad_norm(parameters, max_norm):
        gs = [p.grad for p in parameters if p.grad is not None and p.grad.double().sum() != 0]
        n = math.sqrt(sum(g.double().square().sum().item() for g in gs))
        c = max_norm / (n + 1e-6)
        if c < 1:
            for g in gs:
                g.mul_(c)
        return n
