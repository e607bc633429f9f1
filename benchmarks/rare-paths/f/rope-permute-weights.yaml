- label: wrong
  note: "Takes a matrix with three times as many rows as columns for a fused query, key and value weight, if the heads divide it; wrong on that shape."
  witness: |
    interleaved_to_split_half(torch.arange(192.0).reshape(24, 8), 2)
  code: |
    import torch


    def reorder(weight, num_heads):
        return weight.unflatten(0, (num_heads, -1, 2)).transpose(1, 2).reshape(weight.shape).clone()


    def interleaved_to_split_half(weight, num_heads):
        if weight.ndim == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)
            return torch.cat([reorder(q, num_heads), reorder(k, num_heads), v])
        return reorder(weight, num_heads)
