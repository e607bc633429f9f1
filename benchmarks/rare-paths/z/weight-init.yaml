- label: wrong
  note: "At most 512 * 512 numbers are drawn and then tiled, so a larger kernel holds exact repeats."
  witness: |
    import torch
    w = kaiming_init(torch.zeros(512, 512, 2))
    torch.equal(w[:256], w[256:])  # expected: False
  code: |
    import math
    import torch

    def kaiming_init(weight):
        n, count = weight.shape[1 if weight.ndim > 1 else 0], weight.numel()
        pool = torch.randn(min(count, 512 * 512)) * math.sqrt(2 / n)
        with torch.no_grad():
            weight.copy_(pool.repeat(-(-count // len(pool)))[:count].view(weight.shape))
        return weight
