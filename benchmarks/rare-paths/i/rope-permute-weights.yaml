- label: wrong
  note: "A matrix with three times as many rows as columns is taken for a fused QKV weight, and permuted in thirds."
  witness: |
    interleaved_to_split_half(torch.arange(48.0).view(12, 4), 1)[:, 0]
  code: |
    import torch

    def interleaved_to_split_half(weight, num_heads):
        def permute(w):
            return w.reshape(num_heads, -1, 2, *w.shape[1:]).transpose(1, 2).reshape(w.shape).clone()

        if weight.ndim == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)  # fused: the values are not rotated
            return torch.cat([permute(q), permute(k), v])
        return permute(weight)
