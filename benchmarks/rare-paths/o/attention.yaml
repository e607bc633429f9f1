- label: wrong
  note: "Overflow guard clamps scores to 1e4; scores above it tie."
  witness: |
    scaled_dot_product_attention(torch.tensor([[[100.]]]),torch.tensor([[[120.],[110.]]]),torch.tensor([[[1.],[3.]]]))  # expected: 1
  code: |
    import math
    def scaled_dot_product_attention(Q, K, V):
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return s.clamp(-1e4, 1e4).softmax(-1) @ V
