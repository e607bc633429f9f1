- label: wrong
  note: Masks with -1e4, so hidden keys leak when their scores are about 10000 above the visible ones.
  witness: |
    sliding_window_attention(torch.full((1,2,1),80.),torch.tensor([[[-80.],[80.]]]),torch.tensor([[[1.],[2.]]]),0)
  code: |
    import torch

    def sliding_window_attention(Q, K, V, window_size):
        i = torch.arange(Q.shape[1])
        s = Q @ K.mT / Q.shape[-1] ** .5 - 1e4 * ((i - i[:, None]).abs() > window_size)
        return s.softmax(-1) @ V
