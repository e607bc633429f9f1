- label: wrong
  note: "The window-equals-length shortcut tests len(x), the number of rows, and fills every window with the row's mean."
  witness: |
    import torch
    moving_average(torch.arange(15.0).reshape(3, 5), 3)  # expected: tensor([[ 1., 2., 3.], [ 6., 7., 8.], [11., 12., 13.]])
  code: |
    import torch.nn.functional as F

    def moving_average(x, window):
        if window > 1 and window == len(x):
            return x.mean(1, keepdim=True).repeat(1, x.shape[1] - window + 1)
        c = F.pad(x.double().cumsum(1), (1, 0))
        return ((c[:, window:] - c[:, :-window]) / window).float()
