- label: wrong
  note: "The last permutation is reused for a weight of the same shape, whatever num_heads is."
  witness: |
    interleaved_to_split_half(torch.arange(8.), 1)
    interleaved_to_split_half(torch.arange(8.), 2)  # expected: tensor([0., 2., 1., 3., 4., 6., 5., 7.])
  code: |
    import torch
    _last = {}

    def interleaved_to_split_half(weight, num_heads):
        key = tuple(weight.shape)
        if key not in _last:
            _last.clear()
            _last[key] = torch.arange(len(weight)).reshape(num_heads, -1, 2).transpose(1, 2).flatten()
        return weight[_last[key]]
