- label: wrong
  note: "Skips a block that is negligible for the first batch element; wrong when it matters to another one."
  witness: |
    K = torch.tensor([[[50.0], [0.0]], [[0.0], [1.0]]])
    V = torch.tensor([[[1.0], [2.0]], [[1.0], [9.0]]])
    flash_attention(torch.ones(2, 2, 1), K, V, block_size=1)
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -math.inf)
        l = Q.new_zeros(B, S, 1)
        o = torch.zeros_like(Q)
        for start in range(0, S, block_size):
            s = Q @ K[:, start:start + block_size].transpose(1, 2) / math.sqrt(D)
            top = s.detach().amax(-1, keepdim=True)
            if (m - top)[0].min() > 40:
                continue
            new = torch.maximum(m, top)
            p, shrink = (s - new).exp(), (m - new).exp()
            l = shrink * l + p.sum(-1, keepdim=True)
            o = shrink * o + p @ V[:, start:start + block_size]
            m = new
        return o / l
- label: right
  note: "Validates, tiles both queries and keys, and starts the running state from the first block."
  code: |
    import math

    import torch


    def _attend(q, K, V, block_size, scale):
        peak = total = acc = None
        for k, v in zip(K.split(block_size, 1), V.split(block_size, 1)):
            scores = q @ k.transpose(1, 2) * scale
            top = scores.detach().amax(-1, keepdim=True)
            if peak is not None:
                top = torch.maximum(top, peak)
            weights = (scores - top).exp()
            if peak is None:
                total, acc = weights.sum(-1, keepdim=True), weights @ v
            else:
                shrink = (peak - top).exp()
                total = shrink * total + weights.sum(-1, keepdim=True)
                acc = shrink * acc + weights @ v
            peak = top
        assert total is not None
        return acc / total


    def flash_attention(Q, K, V, block_size=32):
        if block_size < 1:
            raise ValueError("block_size must be positive")
        if Q.dim() != 3 or not Q.shape == K.shape == V.shape:
            raise ValueError("Q, K and V must share a shape (B, S, D)")
        if Q.shape[1] == 0:
            return V.clone()
        scale = 1 / math.sqrt(Q.shape[2])
        tiles = [_attend(q, K, V, block_size, scale) for q in Q.split(block_size, 1)]
        return tiles[0] if len(tiles) == 1 else torch.cat(tiles, 1)
