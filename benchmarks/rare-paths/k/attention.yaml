- label: right
  note: "Single-key shortcut and in-place softmax when no gradient is needed, query chunks, table of scales."
  code: |
    import torch

    _SCALE = {}
    CHUNK = 24

    def scaled_dot_product_attention(Q, K, V):
        assert Q.shape[-1] == K.shape[-1] and K.shape[-2] == V.shape[-2]
        d = Q.shape[-1]
        scale = _SCALE.setdefault(d, d ** -0.5)
        tracked = torch.is_grad_enabled() and any(t.requires_grad for t in (Q, K, V))
        if K.shape[-2] == 1 and not tracked:
            return V.expand(-1, Q.shape[1], -1).clone()
        Kt = K.transpose(-2, -1)
        pieces = []
        for q in Q.split(CHUNK, dim=-2):
            s = q @ Kt
            if d != 1:
                s = s * scale
            if tracked:
                w = s.softmax(-1)
            else:
                w = s.sub_(s.amax(-1, keepdim=True)).exp_()
                w /= w.sum(-1, keepdim=True).clamp_min(1e-30)
            pieces.append(w @ V)
        return pieces[0] if len(pieces) == 1 else torch.cat(pieces, -2)
