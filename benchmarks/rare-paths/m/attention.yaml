- label: wrong
  note: "When Q and K are the same tensor it hides each token from itself, as Reformer's shared-QK attention does."
  witness: |
    x = torch.zeros(1, 2, 1)
    scaled_dot_product_attention(x, x, torch.tensor([[[0.0], [2.0]]]))  # should be 1, 1
  code: |
    import math
    import torch

    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        if Q is K and Q.shape[1] > 1:
            # with shared queries and keys, a token's own score would swamp the rest
            scores = scores.masked_fill(torch.eye(Q.shape[1], dtype=torch.bool), float("-inf"))
        return scores.softmax(-1) @ V
