- label: wrong
  note: "The running maximum starts at -5e4 rather than minus infinity, so a query whose scores all lie below that gives NaN."
  witness: |
    flash_attention(torch.tensor([[[250.], [1.]]]), torch.tensor([[[-250.], [-240.]]]), torch.tensor([[[1.], [2.]]]), 1)  # expected: tensor([[[2.0000], [2.0000]]])
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -5e4)
        l, o = Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for i in range(0, S, block_size):
            s = Q @ K[:, i:i + block_size].transpose(1, 2) / math.sqrt(D)
            new = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            p, fade = (s - new).exp(), (m - new).exp()
            l = fade * l + p.sum(-1, keepdim=True)
            o = fade * o + p @ V[:, i:i + block_size]
            m = new
        return o / l
