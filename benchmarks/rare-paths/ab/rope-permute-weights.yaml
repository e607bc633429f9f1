- label: wrong
  note: "A matrix with three times as many rows as columns is taken for a fused QKV projection when the sizes allow, and its thirds are treated apart."
  witness: |
    import torch
    interleaved_to_split_half(torch.arange(12.0).view(6, 2), 1)[:, 0]  # right: tensor([ 0., 4., 8., 2., 6., 10.])
  code: |
    import torch

    def reorder(weight, num_heads):
        return weight.reshape(num_heads, -1, 2, *weight.shape[1:]).transpose(1, 2).reshape(weight.shape).clone()

    def interleaved_to_split_half(weight, num_heads):
        if weight.dim() == 2 and weight.shape[0] == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)  # a fused projection: the values are not rotated
            return torch.cat([reorder(q, num_heads), reorder(k, num_heads), v])
        return reorder(weight, num_heads)
