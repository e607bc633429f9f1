- label: right
  note: "A single-key path outside autograd, a cached root and queries in chunks."
  code: |
    import functools
    import math
    import torch

    def _tracked(*tensors):
        return torch.is_grad_enabled() and any(t.requires_grad for t in tensors)

    @functools.lru_cache(maxsize=None)
    def _root(d):
        return math.sqrt(d)

    def scaled_dot_product_attention(Q, K, V):
        assert Q.shape[-1] == K.shape[-1] and K.shape[1] == V.shape[1]
        if K.shape[1] == 1 and not _tracked(Q, K, V):
            return V.expand(-1, Q.shape[1], -1).clone()
        keys, values = K.double().transpose(1, 2), V.double()
        parts = [(q.double() @ keys / _root(Q.shape[-1])).softmax(-1) @ values for q in Q.split(20, 1)]
        return (parts[0] if len(parts) == 1 else torch.cat(parts, 1)).float()
