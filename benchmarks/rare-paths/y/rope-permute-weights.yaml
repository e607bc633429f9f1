- label: wrong
  note: "A matrix three times as tall as wide, with a multiple of 3 heads, is taken for fused QKV and its last third is left alone."
  witness: |
    interleaved_to_split_half(torch.arange(12.)[:, None].repeat(1, 4), 3)[8:, 0]  # expected: [8, 10, 9, 11]
  code: |
    import torch

    def interleaved_to_split_half(weight, num_heads):
        rows = len(weight)
        index = torch.arange(rows).view(num_heads, -1, 2).transpose(1, 2).reshape(-1)
        if weight.ndim == 2 and rows == 3 * weight.shape[1] and num_heads % 3 == 0:
            index[2 * rows // 3:] = torch.arange(2 * rows // 3, rows)
        return weight[index]
