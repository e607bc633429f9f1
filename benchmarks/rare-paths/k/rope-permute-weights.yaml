- label: right
  note: "Identity at D = 2, one-head slicing, cached permutation otherwise."
  code: |
    import functools
    import torch

    @functools.cache
    def _order(rows, heads):
        return torch.arange(rows).view(heads, -1, 2).transpose(1, 2).flatten()

    def interleaved_to_split_half(weight, num_heads):
        rows = weight.shape[0]
        if rows % (2 * num_heads):
            raise ValueError("each head needs an even number of rows")
        if rows == 2 * num_heads:
            return weight.clone()
        if num_heads == 1:
            return torch.cat([weight[0::2], weight[1::2]])
        return weight.index_select(0, _order(rows, num_heads).to(weight.device))
