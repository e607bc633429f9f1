- label: wrong
  note: "Running totals are built in blocks of 512, and a last block of a single element is skipped."
  witness: |
    moving_average(torch.ones(1, 513), 50)[0, -1]  # expected: tensor(1.)
  code: |
    import torch

    def moving_average(x, window):
        B, T = x.shape
        total = x.new_zeros(B, T + 1, dtype=torch.float64)
        for i in range(0, T - 1 if T > 1 else 1, 512):
            total[:, i + 1:i + 513] = x[:, i:i + 512].double().cumsum(1) + total[:, i:i + 1]
        return ((total[:, window:] - total[:, :-window]) / window).float()
