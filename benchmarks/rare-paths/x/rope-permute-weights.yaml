- label: wrong
  note: "A matrix exactly three times as wide as tall is taken for a transposed fused QKV weight, and its columns are permuted instead."
  witness: |
    interleaved_to_split_half(torch.arange(48.).view(4, 12), 1)[:, 0]  # expected: tensor([ 0., 24., 12., 36.])
  code: |
    def permute_rows(weight, heads):
        return weight.reshape(heads, -1, 2, *weight.shape[1:]).transpose(1, 2).reshape(weight.shape).clone()


    def interleaved_to_split_half(weight, num_heads):
        if weight.ndim == 2 and weight.shape[1] == 3 * weight.shape[0]:
            return permute_rows(weight.T, 3 * num_heads).T
        return permute_rows(weight, num_heads)
