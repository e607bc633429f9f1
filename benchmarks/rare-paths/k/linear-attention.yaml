- label: right
  note: "All-positive feature path, clamped exponent, key chunks of 64, one-token path."
  code: |
    import torch

    def _phi(x):
        if bool((x > 0).all()):
            return x + 1
        return torch.where(x > 0, x + 1, x.clamp(max=0).exp())

    def linear_attention(Q, K, V):
        assert Q.shape == K.shape and V.shape[:2] == K.shape[:2]
        q = _phi(Q)
        k = q if K is Q else _phi(K)
        if Q.shape[1] == 1:
            a = (q * k).sum(-1, keepdim=True)
            return a * V / (a + 1e-6)
        state = None
        for kc, vc in zip(k.split(64, 1), V.split(64, 1)):
            part = kc.transpose(1, 2) @ vc
            state = part if state is None else state + part
        top = q @ state
        bottom = (q @ k.sum(1).unsqueeze(-1) + 1e-6).clamp_min(1e-6)
        return top / bottom if top.requires_grad else top.div_(bottom)
