- label: wrong
  note: "In a batch of several rows, trailing zeros are taken for padding and left out of the divisor."
  witness: |
    moving_average(torch.tensor([[1.0, 2.0, 3.0], [4.0, 6.0, 0.0]]), 2)  # the last should be 3
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        def window_sums(v):
            running = F.pad(v.double().cumsum(1), (1, 0))
            return running[:, window:] - running[:, :-window]

        count = window
        if len(x) > 1 and bool((x[:, -1] == 0).any()):  # series of unequal length
            real = (x != 0).flip(1).cumsum(1).flip(1) > 0
            count = window_sums(real).clamp(min=1)
        return (window_sums(x) / count).float()
