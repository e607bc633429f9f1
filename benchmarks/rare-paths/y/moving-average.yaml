- label: wrong
  note: "Rows that vary by less than 1e-6 are taken for constant and returned unsmoothed, so very small inputs are wrong."
  witness: |
    moving_average(torch.tensor([[1e-7, 5e-7, 3e-7]]), 2) * 1e7  # expected: [[3, 4]]
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        if (x.amax(1) - x.amin(1)).max() < 1e-6:
            return x[:, :x.shape[1] - window + 1].clone()
        totals = F.pad(x.double().cumsum(1), (1, 0))
        return ((totals[:, window:] - totals[:, :-window]) / window).float()
