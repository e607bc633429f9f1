- label: wrong
  note: "Guesses that a matrix three times as tall as wide is a fused QKV weight, and converts its first two thirds separately."
  witness: |
    interleaved_to_split_half(torch.arange(48.0).reshape(12, 4), 1)[:, 0]
  code: |
    import torch

    def reorder(weight, num_heads):
        return weight.reshape(num_heads, -1, 2, *weight.shape[1:]).transpose(1, 2).reshape(weight.shape).clone()

    def interleaved_to_split_half(weight, num_heads):
        if weight.ndim == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)
            return torch.cat([reorder(q, num_heads), reorder(k, num_heads), v])
        return reorder(weight, num_heads)
