- label: wrong
  note: "The running maximum starts at -1e4; rows with all scores lower underflow."
  witness: |
    flash_attention(torch.tensor([[[-110.]]]),torch.tensor([[[100.]]]),torch.tensor([[[3.]]]))  # expected: 3
  code: |
    import math
    import torch
    def flash_attention(Q, K, V, block_size=32):
        m = torch.full_like(Q[..., :1], -1e4)
        l = o = 0
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = Q @ k.transpose(1, 2) / math.sqrt(Q.shape[-1])
            n = torch.maximum(m, s.amax(-1, keepdim=True)).detach()
            c, p = (m - n).exp(), (s - n).exp()
            l, o, m = c * l + p.sum(-1, keepdim=True), c * o + p @ v, n
        return o / l.clamp(min=1e-20)
