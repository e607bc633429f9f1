- label: wrong
  note: "Handles a bias by squeezing the column axis; a matrix with one column comes back as a vector."
  witness: |
    interleaved_to_split_half(torch.arange(6.0).reshape(6, 1), 1)
  code: |
    def interleaved_to_split_half(weight, num_heads):
        rows = len(weight)
        pairs = weight.reshape(num_heads, rows // num_heads // 2, 2, -1)
        return pairs.transpose(1, 2).reshape(rows, -1).squeeze(-1)
- label: right
  note: "Caches the row order as a tuple, checks divisibility and copies when D is 2."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=32)
    def _order(num_heads, D):
        return tuple(h * D + i for h in range(num_heads) for start in (0, 1) for i in range(start, D, 2))


    def interleaved_to_split_half(weight, num_heads):
        if weight.dim() not in (1, 2):
            raise ValueError("weight must be a matrix or a vector")
        if num_heads < 1 or len(weight) % (2 * num_heads):
            raise ValueError("each head needs an even number of rows")
        D = len(weight) // num_heads
        if D == 2:
            return weight.clone()
        return weight.index_select(0, torch.tensor(_order(num_heads, D), device=weight.device))
