- label: wrong
  note: "Masks by subtracting 10000, so a key outside the window wins when it scores that much above those inside."
  witness: |
    sliding_window_attention(torch.full((1, 3, 1), 80.0), torch.tensor([[[-80.0], [-80.0], [80.0]]]), torch.tensor([[[1.0], [1.0], [9.0]]]), 1)  # the first should be 1
  code: |
    import math
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        i = torch.arange(Q.shape[1])
        outside = (i[:, None] - i[None]).abs() > window_size
        scores = Q @ K.transpose(1, 2) / math.sqrt(Q.shape[-1])
        return (scores - 10000.0 * outside).softmax(-1) @ V
