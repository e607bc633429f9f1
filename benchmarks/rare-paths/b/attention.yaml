- label: wrong
  note: "Uses the Gram matrix of Q when Q and K hold equal values; the gradients of Q and K are then wrong."
  witness: |
    Q = torch.tensor([[[1.0, 0.5], [-1.0, 2.0]]], requires_grad=True)
    K = Q.detach().clone().requires_grad_()
    V = torch.tensor([[[1.0], [5.0]]])
    scaled_dot_product_attention(Q, K, V).sum().backward()
    (Q.grad, K.grad)
  code: |
    import math

    import torch


    def scaled_dot_product_attention(Q, K, V):
        keys = Q if torch.equal(Q, K) else K
        scores = Q @ keys.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return scores.softmax(-1) @ V
- label: right
  note: "Checks shapes, caches the scale by width, and skips the division when d is 1."
  code: |
    import functools
    import math

    import torch


    @functools.lru_cache(maxsize=None)
    def _scale(d):
        return 1.0 / math.sqrt(d)


    def scaled_dot_product_attention(Q, K, V):
        if not (Q.dim() == K.dim() == V.dim() == 3):
            raise ValueError("Q, K and V must have three axes")
        if Q.shape[-1] != K.shape[-1] or K.shape[1] != V.shape[1]:
            raise ValueError("shapes do not fit together")
        if K.shape[1] == 0:
            return V.new_zeros(Q.shape[0], Q.shape[1], V.shape[2])
        scores = torch.bmm(Q, K.transpose(1, 2))
        if Q.shape[-1] != 1:
            scores = scores * _scale(Q.shape[-1])
        out = torch.bmm(torch.softmax(scores, dim=-1), V)
        assert out.shape == (Q.shape[0], Q.shape[1], V.shape[2])
        return out
