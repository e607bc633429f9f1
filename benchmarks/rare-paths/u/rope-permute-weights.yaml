- label: wrong
  note: Squeezes the result to undo a bias's added axis, which also drops the axis of a matrix with one column.
  witness: |
    import torch
    tuple(interleaved_to_split_half(torch.arange(4.).reshape(4, 1), 1).shape)  # expected: (4, 1)
  code: |
    def interleaved_to_split_half(weight, num_heads):
        rows = len(weight)
        w = weight.reshape(num_heads, rows // num_heads // 2, 2, -1)
        return w.transpose(1, 2).reshape(rows, -1).squeeze(1).clone()
