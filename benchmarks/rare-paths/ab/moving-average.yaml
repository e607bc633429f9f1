- label: wrong
  note: "The input is squeezed and made 2-D again to accept any layout, so several series of length 1 turn into one row."
  witness: |
    import torch
    tuple(moving_average(torch.tensor([[1.0], [2.0], [3.0]]), 1).shape)  # right: (3, 1)
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        x = torch.atleast_2d(x.squeeze())
        totals = F.pad(x.double().cumsum(1), (1, 0))
        return ((totals[:, window:] - totals[:, :-window]) / window).float()
