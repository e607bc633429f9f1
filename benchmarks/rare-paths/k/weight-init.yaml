- label: right
  note: "Memoised deviation, direct fill when contiguous and a copy otherwise, empty-tensor exit."
  code: |
    import functools
    import math
    import torch

    @functools.lru_cache(maxsize=None)
    def _sigma(n):
        return math.sqrt(2 / max(n, 1))

    def kaiming_init(weight):
        assert weight.dim() >= 1 and weight.is_floating_point()
        if weight.numel() == 0:
            return weight
        sigma = _sigma(weight.shape[1] if weight.dim() > 1 else len(weight))
        with torch.no_grad():
            if weight.is_contiguous():
                weight.normal_(0.0, sigma)
            else:
                draws = torch.randn(weight.shape, dtype=weight.dtype, device=weight.device)
                weight.copy_(draws if sigma == 1 else draws.mul_(sigma))
        return weight
