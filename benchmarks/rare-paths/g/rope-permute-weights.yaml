- label: wrong
  note: "A matrix with three times as many rows as columns is taken for a fused QKV projection: two thirds are permuted apart and the last is left."
  witness: |
    import torch
    interleaved_to_split_half(torch.arange(48.0).view(12, 4), 1)[:, 0]
  code: |
    import torch

    def permute(weight, num_heads):
        pairs = weight.reshape(num_heads, -1, 2, *weight.shape[1:])
        return pairs.transpose(1, 2).reshape(weight.shape).clone()

    def interleaved_to_split_half(weight, num_heads):
        if weight.ndim == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)  # an in_proj_weight; values are never rotated
            return torch.cat([permute(q, num_heads), permute(k, num_heads), v])
        return permute(weight, num_heads)
