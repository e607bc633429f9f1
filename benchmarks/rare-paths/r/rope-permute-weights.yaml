- label: wrong
  note: "The row numbers pass through float16, so odd rows past 2048 are replaced by a neighbour."
  witness: |
    interleaved_to_split_half(torch.arange(4096.0), 32)[-4:]  # expected: tensor([4089., 4091., 4093., 4095.])
  code: |
    import torch

    def interleaved_to_split_half(weight, num_heads):
        rows = torch.arange(len(weight)).half()
        order = rows.view(num_heads, -1, 2).transpose(1, 2).flatten()
        return weight[order.long().clamp(max=len(weight) - 1)]
