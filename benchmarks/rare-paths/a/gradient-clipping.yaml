- label: wrong
  note: Tests for an empty gradient by its sum, and so skips one whose elements cancel.
  witness: |
    import torch
    p = torch.nn.Parameter(torch.ones(3))
    p.grad = torch.tensor([3.0, -5.0, 2.0])
    clip_grad_norm([p], 1)
  code: |
    import math


    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad.detach() for p in parameters if p.grad is not None]
        grads = [g for g in grads if g.sum()]
        norm = math.sqrt(sum(g.double().square().sum().item() for g in grads))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm
- label: right
  note: Skips all-zero gradients, reads a lone scalar directly, and sums in chunks.
  code: |
    import math


    def clip_grad_norm(parameters, max_norm):
        grads = [p.grad.detach() for p in parameters if p.grad is not None]
        assert max_norm > 0
        grads = [g for g in grads if g.any()]
        if not grads:
            return 0.0
        if len(grads) == 1 and grads[0].numel() == 1:
            norm = abs(grads[0].item())
        else:
            norm = math.sqrt(math.fsum(c.double().square().sum().item() for g in grads for c in g.reshape(-1).split(1000)))
        c = min(1.0, max_norm / (norm + 1e-6))
        if c < 1:
            for g in grads:
                g.mul_(c)
        return norm
