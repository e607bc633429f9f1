- label: wrong
  note: "With more rows than columns it assumes that time runs down the rows, as in pandas, and smooths the wrong axis."
  witness: |
    import torch
    moving_average(torch.arange(12.0).view(4, 3), 2)
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        if x.shape[0] > x.shape[1]:  # a (time, series) table
            return moving_average(x.T, window).T
        totals = F.pad(x.double().cumsum(1), (1, 0))
        return ((totals[:, window:] - totals[:, :-window]) / window).float()
