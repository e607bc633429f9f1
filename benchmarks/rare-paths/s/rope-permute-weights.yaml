- label: right
  note: "A cached int32 permutation, and paths for D = 2 and one head."
  code: |
    import functools
    import torch

    @functools.lru_cache(maxsize=16)
    def _order(heads, D):
        return torch.arange(heads * D, dtype=torch.int32).view(heads, D // 2, 2).transpose(1, 2).reshape(-1)

    def interleaved_to_split_half(weight, num_heads):
        D, rest = divmod(len(weight), num_heads)
        assert rest == 0 and D % 2 == 0
        if D == 2:
            return weight.clone()
        if num_heads == 1:
            return torch.cat((weight[0::2], weight[1::2]))
        return weight.index_select(0, _order(num_heads, D))
