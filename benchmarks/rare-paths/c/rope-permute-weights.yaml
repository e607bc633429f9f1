- label: wrong
  note: "Squeezes the last axis to restore a bias, which also flattens a matrix of one column."
  witness: |
    interleaved_to_split_half(torch.arange(6.0).reshape(6, 1), 1)
  code: |
    def interleaved_to_split_half(weight, num_heads):
        rows = weight.shape[0]
        pairs = weight.reshape(num_heads, rows // num_heads // 2, 2, -1)
        return pairs.transpose(1, 2).reshape(rows, -1).squeeze(-1)
- label: right
  note: "Gathers rows by a cached order, and copies when D = 2."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=64)
    def _order(num_heads, D):
        return tuple(h * D + i for h in range(num_heads) for first in (0, 1) for i in range(first, D, 2))


    def interleaved_to_split_half(weight, num_heads):
        if weight.dim() not in (1, 2):
            raise ValueError("weight must be a matrix or a vector")
        if num_heads < 1 or weight.shape[0] % (2 * num_heads):
            raise ValueError("each head needs an even number of rows")
        D = weight.shape[0] // num_heads
        if D == 2:
            return weight.clone()
        return weight.index_select(0, torch.tensor(_order(num_heads, D), device=weight.device))
