- label: wrong
  note: "Removes \"tied\" gradients by their storage; gradients that are different views of one flat buffer are counted and clipped only once."
  witness: |
    from torch import nn
    flat = torch.tensor([3.0, 4.0]); ps = [nn.Parameter(torch.ones(1)) for _ in range(2)]
    ps[0].grad, ps[1].grad = flat[:1], flat[1:]
    clip_grad_norm(ps, 1)
  code: |
    import math
    import torch

    @torch.no_grad()
    def clip_grad_norm(parameters, max_norm):
        # tied weights share memory: count them once
        grads = {p.grad.untyped_storage().data_ptr(): p.grad for p in parameters if p.grad is not None}
        norm = math.sqrt(sum(g.double().square().sum().item() for g in grads.values()))
        c = max_norm / (norm + 1e-6)
        if c < 1:
            for g in grads.values():
                g.mul_(c)
        return norm
