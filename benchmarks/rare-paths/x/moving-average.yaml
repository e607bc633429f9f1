- label: wrong
  note: "Rows whose first, middle and last values agree are taken for constant and returned unsmoothed."
  witness: |
    moving_average(torch.tensor([[1., 3., 1., 3., 1.]]), 2)  # expected: tensor([[2., 2., 2., 2.]])
  code: |
    import torch
    import torch.nn.functional as F


    def moving_average(x, window):
        T = x.shape[1]
        if torch.equal(x[:, 0], x[:, -1]) and torch.equal(x[:, 0], x[:, T // 2]):
            return x[:, :T - window + 1].clone()
        totals = F.pad(x.double().cumsum(1), (1, 0))
        return ((totals[:, window:] - totals[:, :-window]) / window).float()
