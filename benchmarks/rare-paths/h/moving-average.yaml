- label: wrong
  note: "Takes any input that varies by less than 1e-6 for a constant; tiny series come back as their overall mean."
  witness: |
    moving_average(1e-8 * torch.tensor([[1.0, 2.0, 6.0, 4.0, 22.0]]), 2)
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        mean = x.double().mean(1, keepdim=True)
        centred = x.double() - mean  # keeps the prefix sums small
        if centred.abs().max() < 1e-6:  # flat signal
            return mean.float().repeat(1, x.shape[1] - window + 1)
        sums = F.pad(centred.cumsum(1), (1, 0))
        return ((sums[:, window:] - sums[:, :-window]) / window + mean).float()
