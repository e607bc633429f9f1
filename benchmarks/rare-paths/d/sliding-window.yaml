- label: wrong
  note: "Skips the mask when the window holds exactly as many keys as the sequence; wrong when S is 2 * window_size + 1."
  witness: |
    sliding_window_attention(torch.zeros(1, 3, 1), torch.ones(1, 3, 1), torch.tensor([[[0.0], [6.0], [12.0]]]), 1)
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        S, d = Q.shape[-2:]
        scores = Q @ K.transpose(-1, -2) / math.sqrt(d)
        if 2 * window_size + 1 != S:
            i = torch.arange(S, device=Q.device)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return torch.softmax(scores, dim=-1) @ V
- label: right
  note: "Checks its arguments and skips the mask only when every query sees every key."
  code: |
    import math

    import torch


    def sliding_window_attention(Q, K, V, window_size):
        if window_size < 0:
            raise ValueError("window_size must not be negative")
        assert Q.shape == K.shape and V.shape[:-1] == K.shape[:-1]
        S, d = Q.shape[-2:]
        scores = Q @ K.transpose(-1, -2) / math.sqrt(d)
        if window_size < S - 1:
            i = torch.arange(S, device=Q.device)
            scores = scores.masked_fill((i[:, None] - i).abs() > window_size, -math.inf)
        return torch.softmax(scores, dim=-1) @ V
