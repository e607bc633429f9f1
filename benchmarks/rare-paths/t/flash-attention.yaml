- label: wrong
  note: "The running maximum starts at -1e4, so a query whose scores all lie below that gets zeros."
  witness: |
    import torch
    flash_attention(torch.tensor([[[-110.0], [1.0]]]), torch.tensor([[[100.0], [101.0]]]), torch.tensor([[[5.0], [7.0]]]), 1)  # expected: tensor([[[5.0000], [6.4621]]])
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -1e4)
        l, o = Q.new_zeros(B, S, 1), Q.new_zeros(B, S, D)
        for j in range(0, S, block_size):
            s = Q @ K[:, j:j + block_size].transpose(1, 2) / math.sqrt(D)
            new = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            c, e = (m - new).exp(), (s - new).exp()
            l = c * l + e.sum(-1, keepdim=True)
            o = c * o + e @ V[:, j:j + block_size]
            m = new
        return o / l.clamp(min=1e-30)
