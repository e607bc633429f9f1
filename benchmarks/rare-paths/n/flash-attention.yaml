- label: wrong
  note: The running maximum starts at -5000, so a query whose scores all lie below about -5100 gives NaN.
  witness: |
    flash_attention(torch.full((1,2,1),-80.),torch.full((1,2,1),80.),torch.ones(1,2,1))
  code: |
    import torch

    def flash_attention(Q, K, V, block_size=32):
        m = torch.full_like(Q[..., :1], -5e3)
        l = o = 0
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = Q @ k.mT / Q.shape[-1] ** .5
            new = torch.maximum(m, s.detach().amax(-1, keepdim=True))
            c, p = (m - new).exp(), (s - new).exp()
            m, l, o = new, c * l + p.sum(-1, keepdim=True), c * o + p @ v
        return o / l
