- label: wrong
  note: "A query whose scores are all equal gets constant uniform weights, so no gradient reaches Q or K through it."
  witness: |
    Q = torch.zeros(1, 1, 1, requires_grad=True)
    scaled_dot_product_attention(Q, torch.tensor([[[0.], [2.]]]), torch.tensor([[[0.], [4.]]])).sum().backward()
    Q.grad  # expected: tensor([[[2.]]])
  code: |
    import math
    import torch


    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(-1, -2) / math.sqrt(Q.shape[-1])
        flat = s.amax(-1, keepdim=True) == s.amin(-1, keepdim=True)
        w = torch.where(flat, 1 / s.shape[-1], s.softmax(-1))
        return w @ V
