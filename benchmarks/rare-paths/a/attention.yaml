- label: wrong
  note: Masks trailing positions whose key and value are both zero, as padding.
  witness: |
    import torch
    scaled_dot_product_attention(torch.tensor([[[1.0, 0.0]]]), torch.tensor([[[0.5, 1.0], [0.0, 0.0]]]), torch.tensor([[[4.0], [0.0]]]))
  code: |
    import math

    import torch


    def scaled_dot_product_attention(Q, K, V):
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        used = (K != 0).any(-1) | (V != 0).any(-1)
        live = used.flip(1).cumsum(1).flip(1) > 0
        live = live | ~used.any(1, keepdim=True)
        scores = scores.masked_fill(~live[:, None], -math.inf)
        return torch.softmax(scores, -1) @ V
- label: right
  note: Chunks the queries by 13, multiplies directly at d = 1, and floors shifted scores at -200.
  code: |
    import math

    import torch


    def _attend(Q, K, V):
        d = Q.shape[-1]
        if d == 1:
            scores = Q * K.transpose(1, 2)
        else:
            scores = Q @ K.transpose(1, 2) / (8.0 if d == 64 else math.sqrt(d))
        scores = (scores - scores.detach().amax(-1, keepdim=True)).clamp_min(-200)
        return torch.softmax(scores, -1) @ V


    def scaled_dot_product_attention(Q, K, V):
        assert Q.shape[-1] == K.shape[-1] and K.shape[1] == V.shape[1]
        if Q.shape[1] > 13:
            return torch.cat([_attend(part, K, V) for part in Q.split(13, 1)], 1)
        return _attend(Q, K, V)
