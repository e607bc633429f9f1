- label: right
  note: "Paths for windows of 1, 2 and T, float64 prefix sums in a reused scratch tensor."
  code: |
    import torch
    import torch.nn.functional as F

    _scratch = None

    def moving_average(x, window):
        global _scratch
        B, T = x.shape
        if not 1 <= window <= T:
            raise ValueError("bad window")
        if window == 1:
            return x.clone()
        if window == 2:
            return (x[:, 1:] + x[:, :-1]) * 0.5
        if window == T:
            return x.double().mean(1, keepdim=True).to(x.dtype)
        if x.requires_grad:
            sums = F.pad(x.double().cumsum(1), (1, 0))
        else:
            if _scratch is None or _scratch.shape != (B, T + 1):
                _scratch = torch.zeros(B, T + 1, dtype=torch.float64)
            sums = _scratch
            sums[:, 1:] = x.double().cumsum(1)
        return ((sums[:, window:] - sums[:, :-window]) / window).to(x.dtype)
