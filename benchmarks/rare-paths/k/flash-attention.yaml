- label: right
  note: "Single-block path, first block as the start, rescaling skipped when no maximum moves, in-place updates without gradients."
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        assert block_size >= 1 and Q.shape == K.shape
        S, D = Q.shape[1:]
        root = math.sqrt(D)
        if block_size >= S:
            return torch.softmax(Q @ K.transpose(1, 2) / root, -1) @ V
        tracked = torch.is_grad_enabled() and (Q.requires_grad or K.requires_grad or V.requires_grad)
        m = l = o = None
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = Q @ k.transpose(1, 2) / root
            top = s.detach().amax(-1, keepdim=True)
            if m is None:
                m = top
                p = (s - m).exp()
                l, o = p.sum(-1, keepdim=True), p @ v
                continue
            if (top > m).any():
                top = torch.maximum(m, top)
                shrink = (m - top).exp()
                l, o, m = l * shrink, o * shrink, top
            p = (s - m).exp()
            if tracked:
                l, o = l + p.sum(-1, keepdim=True), o + p @ v
            else:
                l += p.sum(-1, keepdim=True)
                o += p @ v
        return o / l.clamp_min(1e-20)
