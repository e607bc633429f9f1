- label: wrong
  note: Leaves a weight that holds an identity matrix as it is, taking that for a deliberate start.
  witness: |
    import torch
    round(kaiming_init(torch.eye(64)).diagonal().mean().item())
  code: |
    import math

    import torch


    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        std = math.sqrt(2 / n)
        if weight.ndim == 2 and n > 1 and torch.equal(weight, torch.eye(n)):
            return weight
        with torch.no_grad():
            weight.normal_(0, std)
        return weight
- label: right
  note: Tables common deviations, and fills contiguous weights in chunks and strided ones by copy.
  code: |
    import math

    import torch


    def kaiming_init(weight):
        n = weight.shape[1] if weight.ndim > 1 else len(weight)
        assert 1 <= weight.ndim <= 5
        std = {2: 1.0, 8: 0.5, 32: 0.25, 128: 0.125, 512: 0.0625}.get(n) or math.sqrt(2 / max(n, 1))
        with torch.no_grad():
            if weight.is_contiguous():
                for part in weight.detach().view(-1).split(10000):
                    part.normal_(0, std)
            else:
                weight.copy_(torch.randn(weight.shape, device=weight.device) * std)
        return weight
