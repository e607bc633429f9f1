- label: wrong
  note: "Sums whole-valued series exactly in int32, which wraps round once a window's total passes 2**31."
  witness: |
    moving_average(torch.full((1, 32), 1e8), 30)
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        if (x == x.round()).all() and x.abs().max() < 2 ** 31:
            sums = x.int().cumsum(1, dtype=torch.int32)
        else:
            sums = x.double().cumsum(1)
        sums = F.pad(sums, (1, 0))
        return ((sums[:, window:] - sums[:, :-window]) / window).float()
