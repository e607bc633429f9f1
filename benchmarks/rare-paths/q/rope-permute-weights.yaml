- label: wrong
  note: "A matrix with three times as many rows as columns is taken for a fused QKV projection, and its last third is left alone."
  witness: |
    interleaved_to_split_half(torch.arange(12.).reshape(6, 2), 1)[:, 0]  # expected: tensor([ 0., 4., 8., 2., 6., 10.])
  code: |
    import torch

    def interleaved_to_split_half(weight, num_heads):
        def permute(w):
            return w.reshape(num_heads, len(w) // num_heads // 2, 2, -1).transpose(1, 2).reshape(w.shape).clone()
        if weight.dim() == 2 and len(weight) == 3 * weight.shape[1] and weight.shape[1] % (2 * num_heads) == 0:
            q, k, v = weight.chunk(3)
            return torch.cat([permute(q), permute(k), v])
        return permute(weight)
