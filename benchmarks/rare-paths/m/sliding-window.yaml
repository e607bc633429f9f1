- label: wrong
  note: "Looks only at the neighbouring blocks of 16, as local-attention does, so a window above 16 on more than 32 tokens loses far keys."
  witness: |
    z = torch.zeros(1, 40, 1)
    sliding_window_attention(z, z, torch.arange(40.0).reshape(1, 40, 1), 30)[0, 15]  # should be 19.5
  code: |
    import math
    import torch

    BLOCK = 16

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        if window_size >= S - 1:
            return (Q @ K.transpose(1, 2) / math.sqrt(d)).softmax(-1) @ V
        index, out = torch.arange(S), []
        for start in range(0, S, BLOCK):
            rows = slice(start, start + BLOCK)
            near = slice(max(0, start - BLOCK), start + 2 * BLOCK)  # one block back, one forward
            scores = Q[:, rows] @ K[:, near].transpose(1, 2) / math.sqrt(d)
            outside = (index[rows, None] - index[None, near]).abs() > window_size
            out.append(scores.masked_fill(outside, float("-inf")).softmax(-1) @ V[:, near])
        return torch.cat(out, 1)
