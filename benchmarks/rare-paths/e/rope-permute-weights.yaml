- label: wrong
  note: "Guesses that a matrix three times as tall as wide, with a head count that 3 divides, is a fused QKV and leaves its last third alone; wrong on those shapes."
  witness: |
    interleaved_to_split_half(torch.arange(48.0).reshape(12, 4), 3)
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        rows = weight.shape[0]
        order = torch.arange(rows).reshape(num_heads, -1, 2).transpose(1, 2).flatten()
        if weight.ndim == 2 and rows == 3 * weight.shape[1] and num_heads % 3 == 0:
            start = 2 * rows // 3
            order[start:] = torch.arange(start, rows)
        return weight[order]
