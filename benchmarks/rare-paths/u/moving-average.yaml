- label: wrong
  note: Keeps the prefix sums in float32, so one huge value wipes out the windows after it.
  witness: |
    import torch
    moving_average(torch.tensor([[1e9, 1., 2., 3., 4.]]), 2)[0, 1:]  # expected: tensor([1.5000, 2.5000, 3.5000])
  code: |
    import torch.nn.functional as F

    def moving_average(x, window):
        c = F.pad(x.cumsum(1), (1, 0))
        return ((c[:, window:] - c[:, :-window]) / window).float()
