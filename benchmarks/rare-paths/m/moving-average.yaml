- label: wrong
  note: "Takes a row's trailing zeros for padding, and leaves them out of the divisor."
  witness: |
    moving_average(torch.tensor([[2.0, 4.0, 0.0, 0.0]]), 2)  # should be 3, 2, 0
  code: |
    import torch
    import torch.nn.functional as F

    def window_sums(x, window):
        totals = F.pad(x.double().cumsum(1), (1, 0))
        return totals[:, window:] - totals[:, :-window]

    def moving_average(x, window):
        # short series come padded with zeros, which should not drag the mean down
        real = (x != 0).flip(1).cumsum(1).flip(1) > 0
        return (window_sums(x, window) / window_sums(real, window).clamp(min=1)).float()
