- label: wrong
  note: "Trims trailing positions whose key and value are all zero as padding; wrong when such a position is real."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[0.5]]]), torch.tensor([[[1.0], [0.0]]]), torch.tensor([[[4.0], [0.0]]]))
  code: |
    import math

    import torch


    def scaled_dot_product_attention(Q, K, V):
        length = K.shape[1]
        while length > 1 and not (K[:, length - 1].any() or V[:, length - 1].any()):
            length -= 1
        K, V = K[:, :length], V[:, :length]
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return torch.softmax(scores, dim=-1) @ V
- label: right
  note: "Shape checks, bmm for three axes with an unused general branch, and no scaling at width 1."
  code: |
    import math

    import torch


    def scaled_dot_product_attention(Q, K, V):
        if Q.shape[-1] != K.shape[-1]:
            raise ValueError("queries and keys must have one width")
        if K.shape[-2] != V.shape[-2]:
            raise ValueError("each key needs one value")
        d = Q.shape[-1]
        product = torch.bmm if Q.dim() == K.dim() == V.dim() == 3 else torch.matmul
        scores = product(Q, K.transpose(-1, -2))
        if d != 1:
            scores = scores / math.sqrt(d)
        out = product(torch.softmax(scores, dim=-1), V)
        assert out.shape[-2:] == (Q.shape[-2], V.shape[-1])
        return out
