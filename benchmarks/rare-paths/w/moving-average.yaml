- label: wrong
  note: "Exact zeros are treated as missing values and left out of each window's count."
  witness: |
    moving_average(torch.tensor([[2., 0., 4.]]), 2)  # expected: tensor([[1., 2.]])
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):

        def sums(v):
            c = F.pad(v.double().cumsum(1), (1, 0))
            return c[:, window:] - c[:, :-window]
        return (sums(x) / sums(x != 0).clamp(min=1)).float()
