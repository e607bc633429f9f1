- label: right
  note: distance mask filled with -inf
  code: |
    import math
    import torch


    def sliding_window_attention(Q, K, V, window_size):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        S = Q.size(1)
        idx = torch.arange(S, device=Q.device)
        mask = (idx.unsqueeze(0) - idx.unsqueeze(1)).abs() > window_size
        scores = scores.masked_fill(mask.unsqueeze(0), float("-inf"))
        return torch.bmm(torch.softmax(scores, dim=-1), V)
- label: right
  note: loop over positions with slices
  code: |
    import torch
    import torch.nn.functional as F


    def sliding_window_attention(Q, K, V, window_size):
        B, S, d = Q.shape
        outputs = []
        for i in range(S):
            lo = max(0, i - window_size)
            hi = min(S, i + window_size + 1)
            scores = Q[:, i:i + 1] @ K[:, lo:hi].transpose(1, 2) / d ** 0.5
            outputs.append(F.softmax(scores, dim=-1) @ V[:, lo:hi])
        return torch.cat(outputs, dim=1)
- label: right
  note: pad and unfold into true windows
  code: |
    import torch
    import torch.nn.functional as F


    def sliding_window_attention(Q, K, V, window_size):
        B, S, d = Q.shape
        w = min(window_size, S - 1)
        k = F.pad(K, (0, 0, w, w)).unfold(1, 2 * w + 1, 1)
        v = F.pad(V, (0, 0, w, w)).unfold(1, 2 * w + 1, 1)
        pos = torch.arange(S)[:, None] + torch.arange(-w, w + 1)
        s = torch.einsum("bsd,bsdw->bsw", Q, k) * d ** -0.5
        s = s.masked_fill((pos < 0) | (pos >= S), torch.finfo(s.dtype).min)
        return torch.einsum("bsw,bsdw->bsd", s.softmax(-1), v)
- label: wrong
  note: takes window_size as the whole width
  code: |
    import math
    import torch


    def sliding_window_attention(Q, K, V, window_size):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        S = Q.size(1)
        idx = torch.arange(S, device=Q.device)
        mask = (idx.unsqueeze(0) - idx.unsqueeze(1)).abs() > window_size // 2
        scores = scores.masked_fill(mask.unsqueeze(0), float("-inf"))
        return torch.bmm(torch.softmax(scores, dim=-1), V)
- label: wrong
  note: looks backwards only
  code: |
    import torch
    import torch.nn.functional as F


    def sliding_window_attention(Q, K, V, window_size):
        B, S, d = Q.shape
        outputs = []
        for i in range(S):
            lo = max(0, i - window_size)
            hi = i + 1
            scores = Q[:, i:i + 1] @ K[:, lo:hi].transpose(1, 2) / d ** 0.5
            outputs.append(F.softmax(scores, dim=-1) @ V[:, lo:hi])
        return torch.cat(outputs, dim=1)
- label: wrong
  note: a window of 0 is taken for no window
  code: |
    import math
    import torch


    def sliding_window_attention(Q, K, V, window_size):
        d_k = K.size(-1)
        scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d_k)
        S = Q.size(1)
        idx = torch.arange(S, device=Q.device)
        mask = (idx.unsqueeze(0) - idx.unsqueeze(1)).abs() > window_size
        if window_size:
            scores = scores.masked_fill(mask.unsqueeze(0), float("-inf"))
        return torch.bmm(torch.softmax(scores, dim=-1), V)
- label: wrong
  note: zero padding at the right end gets weight
  code: |
    import torch
    import torch.nn.functional as F


    def sliding_window_attention(Q, K, V, window_size):
        B, S, d = Q.shape
        w = min(window_size, S - 1)
        k = F.pad(K, (0, 0, w, w)).unfold(1, 2 * w + 1, 1)
        v = F.pad(V, (0, 0, w, w)).unfold(1, 2 * w + 1, 1)
        pos = torch.arange(S)[:, None] + torch.arange(-w, w + 1)
        s = torch.einsum("bsd,bsdw->bsw", Q, k) * d ** -0.5
        s = s.masked_fill((pos < 0) | (pos > S), torch.finfo(s.dtype).min)
        return torch.einsum("bsw,bsdw->bsd", s.softmax(-1), v)
