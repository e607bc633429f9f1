- label: wrong
  note: Takes a matrix three times as tall as wide for fused QKV, and leaves its last third alone.
  witness: |
    import torch
    interleaved_to_split_half(torch.arange(768.0).view(48, 16), 6)
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        rows = len(weight)
        D = rows // num_heads
        order = torch.arange(rows).view(num_heads, D // 2, 2).transpose(1, 2).reshape(-1)
        if weight.ndim == 2 and rows == 3 * weight.shape[1] and num_heads % 3 == 0 and rows >= 48:
            order[2 * rows // 3:] = torch.arange(2 * rows // 3, rows)
        return weight[order]
- label: right
  note: Copies at D = 2, and has paths for one head and for D = 4.
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        rows = len(weight)
        D = rows // num_heads
        if rows % num_heads or D % 2:
            raise ValueError("rows do not split into even heads")
        if D == 2:
            return weight.clone()
        if num_heads == 1:
            return torch.cat([weight[0::2], weight[1::2]])
        if D == 4:
            return weight[(torch.arange(0, rows, 4)[:, None] + torch.tensor([0, 2, 1, 3])).flatten()]
        order = torch.arange(rows).view(num_heads, D // 2, 2).transpose(1, 2).reshape(-1)
        return weight[order]
