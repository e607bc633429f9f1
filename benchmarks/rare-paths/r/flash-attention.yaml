- label: wrong
  note: "The running maximum starts at a raw score of -1e4, so a row whose scaled scores all lie well below -1e4/sqrt(D) underflows to 0/0."
  witness: |
    flash_attention(torch.full((1, 2, 32), 20.0), torch.full((1, 2, 32), -20.0), torch.ones(1, 2, 32))[0, 0, 0]  # expected: tensor(1.)
  code: |
    import torch

    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        scale = D ** -0.5
        m = Q.new_full((B, S, 1), -1e4 * scale)
        l, o = Q.new_zeros(B, S, 1), torch.zeros_like(V)
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = Q @ k.transpose(1, 2) * scale
            top = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            p, shrink = (s - top).exp(), (m - top).exp()
            l, o, m = shrink * l + p.sum(-1, keepdim=True), shrink * o + p @ v, top
        return o / l
