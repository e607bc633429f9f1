- label: right
  note: "A cached deviation, a chunked fill for contiguous tensors, and a copy for the others."
  code: |
    import functools
    import math
    import torch

    @functools.lru_cache(maxsize=None)
    def _sigma(n):
        return math.sqrt(2 / max(n, 1))

    def kaiming_init(weight):
        assert weight.ndim >= 1
        sigma = _sigma(weight.shape[1 if weight.ndim > 1 else 0])
        with torch.no_grad():
            if weight.is_contiguous():
                for part in weight.detach().view(-1).split(3000):
                    part.normal_(0, sigma)
            else:
                weight.copy_(torch.randn(weight.shape, dtype=weight.dtype) * sigma)
        return weight
