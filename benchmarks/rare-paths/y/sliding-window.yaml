- label: wrong
  note: "A query looks at most 32 keys back, so past 33 tokens a window over 32 loses the first keys."
  witness: |
    V = torch.zeros(1, 40, 1)
    V[0, 0] = 40
    sliding_window_attention(V * 0, V * 0, V, 40)[0, -1]  # expected: [1.0]
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S = Q.shape[1]
        i = torch.arange(S)
        reach = min(window_size, 32)
        out = []
        for start in range(0, S, 32):
            rows = slice(start, start + 32)
            gap = i[rows, None] - i
            s = Q[:, rows] @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
            out.append(s.masked_fill((gap > reach) | (gap < -window_size), -math.inf).softmax(-1) @ V)
        return torch.cat(out, 1)
