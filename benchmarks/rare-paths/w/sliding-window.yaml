- label: wrong
  note: "Each block of 16 queries reads only the neighbouring blocks of keys, too few for a wide window on over 32 tokens."
  witness: |
    z = torch.zeros(1, 40, 1)
    sliding_window_attention(z, z, torch.arange(40.).view(1, 40, 1), 30)[0, 32]  # expected: tensor([20.5000])
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[1:]
        if window_size >= S - 1:
            return (Q @ K.transpose(1, 2) / math.sqrt(d)).softmax(-1) @ V
        pos, out, block = torch.arange(S), [], 16
        for i in range(0, S, block):
            rows, keys = slice(i, i + block), slice(max(i - block, 0), i + 2 * block)
            s = Q[:, rows] @ K[:, keys].transpose(1, 2) / math.sqrt(d)
            far = (pos[rows, None] - pos[keys]).abs() > window_size
            out.append(s.masked_fill(far, -math.inf).softmax(-1) @ V[:, keys])
        return torch.cat(out, 1)
