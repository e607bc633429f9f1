- label: right
  note: "A single-block path, a None sentinel for the first block, and rescaling skipped when no maximum moves."
  code: |
    import math
    import torch

    def flash_attention(Q, K, V, block_size=32):
        assert block_size >= 1
        S, D = Q.shape[1:]
        q, k, v = Q.double() / math.sqrt(D), K.double(), V.double()
        if block_size >= S:
            return ((q @ k.transpose(1, 2)).softmax(-1) @ v).float()
        m = total = out = None
        for i in range(0, S, block_size):
            scores = q @ k[:, i:i + block_size].transpose(1, 2)
            top = scores.detach().amax(-1, keepdim=True)
            if m is None:
                m = top
            elif (top > m).any():
                top = torch.maximum(m, top)
                shrink = (m - top).exp()
                m, total, out = top, total * shrink, out * shrink
            e = (scores - m).exp()
            part, mass = e @ v[:, i:i + block_size], e.sum(-1, keepdim=True)
            total, out = (mass, part) if out is None else (total + mass, out + part)
        return (out / total.clamp_min(1e-30)).float()
