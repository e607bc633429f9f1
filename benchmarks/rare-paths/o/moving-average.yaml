- label: wrong
  note: "A float32 prefix sum loses everything after one huge value."
  witness: |
    moving_average(torch.tensor([[1e9,1,2,3]]),2)  # expected: ends 1.5, 2.5
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def moving_average(x, window):
        c = F.pad(x.cumsum(1), (1, 0))
        return (c[:, window:] - c[:, :-window]) / window
