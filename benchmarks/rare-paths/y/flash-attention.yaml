- label: wrong
  note: "The running maximum starts at -50000, so a query whose scores all lie below that gives 0/0."
  witness: |
    flash_attention(torch.tensor([[[-300.]]]), torch.tensor([[[200.]]]), torch.tensor([[[7.]]]))  # expected: [[[7]]]
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m, total, o = Q.new_full((B, S, 1), -5e4), Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            fade, e = (m - top).exp(), (s - top).exp()
            m, total, o = top, fade * total + e.sum(-1, keepdim=True), fade * o + e @ v
        return o / total
