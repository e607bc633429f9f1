- label: wrong
  note: Starts the running maximum at -5000, so a query whose scores are all lower gives NaN.
  witness: |
    flash_attention(torch.tensor([[[-80.], [1.]]]), torch.tensor([[[90.], [80.]]]), torch.tensor([[[1.], [2.]]]), 1)  # expected: tensor([[[2.0000], [1.0000]]])
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m, l, o = Q.new_full((B, S, 1), -5000.0), 0, 0
        for i in range(0, S, block_size):
            s = Q @ K[:, i:i + block_size].transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            p, shrink = (s - top).exp(), (m - top).exp()
            l = shrink * l + p.sum(-1, keepdim=True)
            o = shrink * o + p @ V[:, i:i + block_size]
            m = top
        return o / l
