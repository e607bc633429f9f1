- label: wrong
  note: "Each block of 16 queries reads only its own and the adjacent blocks, which is too few for a window over 16 on more than 32 tokens."
  witness: |
    o = torch.zeros(1, 33, 1); V = o.clone(); V[0, 32] = 33
    sliding_window_attention(o, o, V, 17)[0, 15]  # expected: tensor([1.])
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S, block = Q.shape[1], 16
        if window_size >= S - 1:
            block = S
        i, out = torch.arange(S), []
        for start in range(0, S, block):
            q, k = slice(start, start + block), slice(max(0, start - block), start + 2 * block)
            s = Q[:, q] @ K[:, k].transpose(1, 2) / math.sqrt(Q.shape[-1])
            far = (i[q, None] - i[None, k]).abs() > window_size
            out.append(s.masked_fill(far, -math.inf).softmax(-1) @ V[:, k])
        return torch.cat(out, 1)
