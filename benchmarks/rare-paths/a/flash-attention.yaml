- label: wrong
  note: Skips a later block of 8 or more values that are all zero, and so loses its share of the denominator.
  witness: |
    import torch
    torch.manual_seed(0)
    V = torch.cat([torch.ones(1, 4, 4), torch.zeros(1, 4, 4)], 1)
    flash_attention(torch.randn(1, 8, 4), torch.randn(1, 8, 4), V, 4)
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -math.inf)
        total = Q.new_zeros(B, S, 1)
        out = Q.new_zeros(B, S, D)
        for lo in range(0, S, block_size):
            k, v = K[:, lo:lo + block_size], V[:, lo:lo + block_size]
            if lo and v.numel() >= 8 and not v.any() and V.any():
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            old, p = (m - top).exp(), (s - top).exp()
            total = old * total + p.sum(-1, keepdim=True)
            out = old * out + p @ v
            m = top
        return out / total
- label: right
  note: Caps the block at 48, skips the rescale when the maximum stands, and floors exponents and the total harmlessly.
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        assert block_size >= 1 and K.shape == V.shape == Q.shape
        block_size = min(block_size, S, 48)
        m = Q.new_full((B, S, 1), -math.inf)
        total = Q.new_zeros(B, S, 1)
        out = Q.new_zeros(B, S, D)
        for lo in range(0, S, block_size):
            k, v = K[:, lo:lo + block_size], V[:, lo:lo + block_size]
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            p = (s - top).clamp_min(-150).exp()
            old = 0.0 if lo == 0 else 1.0 if torch.equal(top, m) else (m - top).exp()
            total = old * total + p.sum(-1, keepdim=True)
            out = old * out + p @ v
            m = top
        return out / total.clamp_min(1e-20)
