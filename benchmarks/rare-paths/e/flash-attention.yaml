- label: wrong
  note: "Skips a block that is negligible for every query of the first batch element; wrong when another element needs that block."
  witness: |
    flash_attention(torch.full((2, 2, 1), 10.0), torch.tensor([[[10.0], [0.0]], [[0.0], [10.0]]]), torch.tensor([[[1.0], [2.0]], [[3.0], [9.0]]]), block_size=1)
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        m = Q.new_full((B, S, 1), -math.inf)
        total = Q.new_zeros(B, S, 1)
        out = Q.new_zeros(B, S, D)
        for start in range(0, S, block_size):
            scores = Q @ K[:, start:start + block_size].transpose(1, 2) / math.sqrt(D)
            top = scores.detach().amax(-1, keepdim=True)
            if (top[0] < m[0] - 50).all():
                continue
            new_m = torch.maximum(m, top)
            decay, weights = (m - new_m).exp(), (scores - new_m).exp()
            total = decay * total + weights.sum(-1, keepdim=True)
            out = decay * out + weights @ V[:, start:start + block_size]
            m = new_m
        return out / total
