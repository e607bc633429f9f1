- label: wrong
  note: "Skips a key block that is negligible for the first batch element; wrong when it matters to another element."
  witness: |
    flash_attention(torch.ones(2, 2, 1), torch.tensor([[[200.0], [0.0]], [[0.0], [5.0]]]), torch.tensor([[[1.0], [2.0]], [[3.0], [9.0]]]), 1)
  code: |
    import math

    import torch


    def _attend(q, K, V, block_size):
        m = total = out = None
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = q @ k.transpose(1, 2) / math.sqrt(q.shape[-1])
            peak = s.detach().amax(-1, keepdim=True)
            if m is None:
                e = (s - peak).exp()
                m, total, out = peak, e.sum(-1, keepdim=True), e @ v
                continue
            if (peak[0] < m[0] - 100).all():
                continue
            new = torch.maximum(m, peak)
            shrink, e = (m - new).exp(), (s - new).exp()
            m, total, out = new, shrink * total + e.sum(-1, keepdim=True), shrink * out + e @ v
        return out / total


    def flash_attention(Q, K, V, block_size=32):
        return _attend(Q, K, V, block_size)
- label: right
  note: "Online softmax over blocks of queries and keys, with checks and a first block that needs no rescaling."
  code: |
    import math

    import torch


    def _attend(q, K, V, block_size):
        m = total = out = None
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            s = q @ k.transpose(1, 2) / math.sqrt(q.shape[-1])
            peak = s.detach().amax(-1, keepdim=True)
            if m is None:
                e = (s - peak).exp()
                m, total, out = peak, e.sum(-1, keepdim=True), e @ v
                continue
            new = torch.maximum(m, peak)
            shrink, e = (m - new).exp(), (s - new).exp()
            m, total, out = new, shrink * total + e.sum(-1, keepdim=True), shrink * out + e @ v
        return out / total


    def flash_attention(Q, K, V, block_size=32):
        if block_size < 1:
            raise ValueError("block_size must be positive")
        assert Q.dim() == 3 and Q.shape == K.shape == V.shape
        if Q.shape[1] <= block_size:
            return _attend(Q, K, V, block_size)
        return torch.cat([_attend(q, K, V, block_size) for q in Q.split(max(block_size, 16), 1)], 1)
