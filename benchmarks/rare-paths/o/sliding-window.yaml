- label: wrong
  note: "Masks by subtracting 1e4, so a far key that scores that much higher leaks in."
  witness: |
    sliding_window_attention(torch.tensor([[[100.],[100.]]]),torch.tensor([[[-60.],[60.]]]),torch.tensor([[[1.],[2.]]]),0)  # expected: 1, 2
  code: |
    import math
    import torch
    def sliding_window_attention(Q, K, V, window_size):
        i = torch.arange(Q.shape[1])
        s = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return (s - 1e4 * ((i - i[:, None]).abs() > window_size)).softmax(-1) @ V
