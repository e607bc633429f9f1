- label: wrong
  note: "The row order is built in uint8 within a head, so it wraps for heads wider than 256."
  witness: |
    import torch
    interleaved_to_split_half(torch.arange(260.0), 1)[-2:]  # expected: tensor([257., 259.])
  code: |
    import torch

    def interleaved_to_split_half(weight, num_heads):
        D = weight.shape[0] // num_heads
        i = torch.arange(D).to(torch.uint8)
        order = torch.cat([i[::2], i[1::2]]).long()
        return weight[(torch.arange(num_heads)[:, None] * D + order).flatten()]
