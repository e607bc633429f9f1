- label: wrong
  note: "Takes K as already transposed when Sk equals d and Sq does not."
  witness: |
    torch.manual_seed(0)
    scaled_dot_product_attention(torch.randn(1, 3, 5), torch.randn(1, 5, 5), torch.randn(1, 5, 2))
  code: |
    import math

    import torch


    def scaled_dot_product_attention(Q, K, V):
        d = Q.shape[-1]
        keys = K if K.shape[1] == d and Q.shape[1] != d else K.transpose(1, 2)
        return torch.softmax(Q @ keys / math.sqrt(d), -1) @ V
- label: right
  note: "Checks shapes, uses an outer product at d = 1 and chunks very long queries."
  code: |
    import math

    import torch


    def _attend(Q, K, V):
        d = Q.shape[-1]
        if d == 1:
            scores = Q * K.transpose(1, 2)
        else:
            scores = torch.bmm(Q, K.transpose(1, 2)) / math.sqrt(d)
        return torch.bmm(torch.softmax(scores, -1), V)


    def scaled_dot_product_attention(Q, K, V):
        if not Q.dim() == K.dim() == V.dim() == 3:
            raise ValueError("expected three 3-D tensors")
        assert Q.shape[2] == K.shape[2] and K.shape[:2] == V.shape[:2]
        if Q.shape[1] > 1024:
            return torch.cat([_attend(part, K, V) for part in Q.split(1024, 1)], 1)
        return _attend(Q, K, V)
