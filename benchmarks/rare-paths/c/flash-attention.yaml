- label: wrong
  note: "Skips a later block whose values are all zero, and so leaves its keys out of the denominator."
  witness: |
    flash_attention(torch.zeros(1, 4, 1), torch.ones(1, 4, 1), torch.tensor([[[4.0], [8.0], [0.0], [0.0]]]), 2)
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = torch.full((B, S, 1), -math.inf)
        l, o = torch.zeros(B, S, 1), torch.zeros(B, S, D)
        for i in range(0, S, block_size):
            k, v = K[:, i:i + block_size], V[:, i:i + block_size]
            if i and not v.any():
                continue
            s = Q @ k.transpose(1, 2) / math.sqrt(D)
            top = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            p, shrink = (s - top).exp(), (m - top).exp()
            l, o, m = shrink * l + p.sum(-1, keepdim=True), shrink * o + p @ v, top
        return o / l
- label: right
  note: "Online softmax seeded from the first block, with a shortcut when one block holds everything."
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        if block_size < 1:
            raise ValueError("block_size must be positive")
        assert Q.dim() == 3 and Q.shape == K.shape == V.shape
        root = math.sqrt(Q.shape[2])
        if block_size >= Q.shape[1]:
            return torch.softmax(Q @ K.transpose(1, 2) / root, -1) @ V
        m = l = o = None
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = Q @ k.transpose(1, 2) / root
            top = s.detach().amax(-1, keepdim=True)
            if m is None:
                p = (s - top).exp()
                l, o = p.sum(-1, keepdim=True), p @ v
            else:
                top = torch.maximum(m, top)
                p, shrink = (s - top).exp(), (m - top).exp()
                l, o = shrink * l + p.sum(-1, keepdim=True), shrink * o + p @ v
            m = top
        return o / l
