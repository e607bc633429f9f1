- label: wrong
  note: "Takes a matrix three times as wide as tall for a transposed fused projection and permutes its columns."
  witness: |
    interleaved_to_split_half(torch.arange(48.0).reshape(4, 12), 1)
  code: |
    def interleaved_to_split_half(weight, num_heads):
        if weight.dim() == 2 and weight.shape[1] == 3 * weight.shape[0]:
            return interleaved_to_split_half(weight.T, 3 * num_heads).T
        D = weight.shape[0] // num_heads
        return weight.reshape(num_heads, D // 2, 2, -1).transpose(1, 2).reshape(weight.shape)
- label: right
  note: "Validates, copies when D is 2, and selects rows by a cached permutation."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=64)
    def _order(num_heads, width):
        inside = [*range(0, width, 2), *range(1, width, 2)]
        order = tuple(head * width + i for head in range(num_heads) for i in inside)
        assert len(set(order)) == num_heads * width
        return order


    def interleaved_to_split_half(weight, num_heads):
        if weight.dim() not in (1, 2):
            raise ValueError("weight must be a matrix or a bias")
        if num_heads < 1 or len(weight) % (2 * num_heads):
            raise ValueError("each head needs an even number of rows")
        width = len(weight) // num_heads
        if width == 2:
            return weight.clone()
        return weight.index_select(0, torch.tensor(_order(num_heads, width), device=weight.device))
