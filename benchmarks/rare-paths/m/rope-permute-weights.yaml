- label: wrong
  note: "Takes a matrix with three times as many rows as columns for a fused QKV weight, and converts its first two thirds separately."
  witness: |
    interleaved_to_split_half(torch.arange(6.0)[:, None].repeat(1, 2), 1)[:, 0]  # should be 0, 2, 4, 1, 3, 5
  code: |
    import torch

    def permute(weight, num_heads):
        return weight.reshape(num_heads, -1, 2, *weight.shape[1:]).transpose(1, 2).reshape(weight.shape).clone()

    def interleaved_to_split_half(weight, num_heads):
        if weight.ndim == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)  # a packed in_proj_weight: the values are not rotated
            return torch.cat([permute(q, num_heads), permute(k, num_heads), v])
        return permute(weight, num_heads)
