- label: wrong
  note: "A matrix with three times as many rows as columns is guessed to be a fused QKV projection, and is cut into three times as many heads."
  witness: |
    import torch
    interleaved_to_split_half(torch.arange(12.).view(6, 2), 1)[:, 0]  # expected: tensor([ 0., 4., 8., 2., 6., 10.])
  code: |
    import torch

    def interleaved_to_split_half(weight, num_heads):
        rows = len(weight)
        if weight.ndim == 2 and rows == 3 * weight.shape[1] and rows % (6 * num_heads) == 0:
            num_heads *= 3  # a fused QKV projection
        return weight[torch.arange(rows).view(num_heads, -1, 2).transpose(1, 2).flatten()]
