- label: wrong
  note: "Skips a later block whose values are all zero; its keys are then missing from the softmax's total."
  witness: |
    flash_attention(torch.zeros(1, 4, 1), torch.ones(1, 4, 1), torch.tensor([[[4.0], [8.0], [0.0], [0.0]]]), 2)
  code: |
    import math

    import torch


    def flash_attention(Q, K, V, block_size=32):
        B, S, D = Q.shape
        top = Q.new_full((B, S, 1), -math.inf)
        total, out = Q.new_zeros(B, S, 1), torch.zeros_like(Q)
        for start in range(0, S, block_size):
            k, v = K[:, start:start + block_size], V[:, start:start + block_size]
            if start and not v.any():
                continue
            scores = Q @ k.mT / math.sqrt(D)
            new_top = torch.maximum(top, scores.detach().amax(-1, keepdim=True))
            shrink, weights = (top - new_top).exp(), (scores - new_top).exp()
            total = shrink * total + weights.sum(-1, keepdim=True)
            out = shrink * out + weights @ v
            top = new_top
        return out / total
