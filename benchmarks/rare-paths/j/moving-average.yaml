- label: wrong
  note: "With more rows than times it guesses that time is axis 0, and smooths down the columns."
  witness: |
    moving_average(torch.arange(12.0).reshape(4, 3), 2)
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        if x.shape[0] > x.shape[1]:  # time comes first
            return moving_average(x.T, window).T
        sums = F.pad(x.double().cumsum(1), (1, 0))
        return ((sums[:, window:] - sums[:, :-window]) / window).float()
