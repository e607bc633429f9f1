- label: wrong
  note: squeeze drops the column axis of a matrix with in_features 1.
  witness: |
    interleaved_to_split_half(torch.ones(4,1),1).shape
  code: |2

    def interleaved_to_split_half(weight, num_heads):
        n = len(weight)
        return weight.reshape(num_heads, n // num_heads // 2, 2, -1).transpose(1, 2).reshape(n, -1).squeeze(-1).clone()
