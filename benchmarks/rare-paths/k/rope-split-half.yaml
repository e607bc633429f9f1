- label: right
  note: "Consecutive positions use a cached span, others direct angles; in-place sums without gradients."
  code: |
    from functools import lru_cache
    import torch

    def _tables(positions, half, base):
        angle = positions.double()[:, None] * base ** (-torch.arange(half, dtype=torch.float64) / half)
        cos, sin = angle.cos().float(), angle.sin().float()
        return torch.cat([cos, cos], 1), torch.cat([-sin, sin], 1)

    @lru_cache(maxsize=16)
    def _span(start, length, half, base):
        with torch.inference_mode(False):
            return _tables(torch.arange(start, start + length), half, base)

    def rope_split_half(x, positions, base=10000.0):
        S, D = x.shape[-2:]
        assert D % 2 == 0 and len(positions) == S
        start = int(positions[0])
        if bool((positions == torch.arange(start, start + S)).all()):
            cos, sin = _span(start, S, D // 2, float(base))
        else:
            cos, sin = _tables(positions, D // 2, float(base))
        swapped = x.roll(D // 2, -1)
        if x.requires_grad:
            return x * cos + swapped * sin
        return swapped.mul_(sin).addcmul_(x, cos)
