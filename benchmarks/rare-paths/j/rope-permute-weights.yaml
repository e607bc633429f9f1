- label: wrong
  note: "A matrix with three times as many rows as columns is taken as a fused q, k, v projection, and converted in thirds."
  witness: |
    interleaved_to_split_half(torch.arange(12.0).reshape(6, 2), 1)
  code: |
    import torch

    def reorder(weight, num_heads):
        return weight.unflatten(0, (num_heads, -1, 2)).transpose(1, 2).reshape(weight.shape).clone()

    def interleaved_to_split_half(weight, num_heads):
        if weight.dim() == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)  # fused projection
            return torch.cat([reorder(q, num_heads), reorder(k, num_heads), v])
        return reorder(weight, num_heads)
