- label: right
  note: HF conversion permute
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        return weight.reshape(num_heads, D // 2, 2, *weight.shape[1:]).transpose(1, 2).reshape(weight.shape)
- label: right
  note: row by row
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        out = torch.empty_like(weight)
        for h in range(num_heads):
            for i in range(D // 2):
                out[h * D + i] = weight[h * D + 2 * i]
                out[h * D + D // 2 + i] = weight[h * D + 2 * i + 1]
        return out
- label: right
  note: stable argsort by head and parity
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        r = torch.arange(len(weight))
        order = torch.argsort(r // D * 2 + r % 2, stable=True)
        return weight.index_select(0, order)
- label: wrong
  note: the inverse conversion
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        return weight.reshape(num_heads, 2, D // 2, *weight.shape[1:]).transpose(1, 2).reshape(weight.shape)
- label: wrong
  note: ignores heads
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        r = torch.arange(len(weight))
        order = torch.argsort(r % 2, stable=True)
        return weight.index_select(0, order)
- label: wrong
  note: squeeze for the bias also drops a single column
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        return weight.reshape(num_heads, D // 2, 2, -1).transpose(1, 2).reshape(num_heads * D, -1).squeeze(-1)
- label: wrong
  note: head width from the columns of a matrix
  code: |
    import torch


    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[-1] // num_heads
        r = torch.arange(len(weight))
        order = torch.argsort(r // max(D, 1) * 2 + r % 2, stable=True)
        return weight.index_select(0, order)
