- label: right
  note: "Paths for windows of 1, 2 and T, and float64 prefix sums otherwise."
  code: |
    import torch.nn.functional as F

    def moving_average(x, window):
        B, T = x.shape
        assert 1 <= window <= T
        if window == 1:
            return x.clone()
        z = x.double()
        if window == T:
            return z.mean(1, keepdim=True).float()
        if window == 2:
            return ((z[:, 1:] + z[:, :-1]) / 2).float()
        sums = F.pad(z.cumsum(1), (1, 0))
        return ((sums[:, window:] - sums[:, :-window]) / window).float()
