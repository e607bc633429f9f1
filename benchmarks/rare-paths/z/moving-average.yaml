- label: wrong
  note: "Each row is divided by its mean to keep the totals tame, with only rows of zeros guarded, so a row that sums to exactly 0 gives NaN."
  witness: |
    import torch
    moving_average(torch.tensor([[1., 2., -1., -2.]]), 2)  # expected: tensor([[ 1.500000, 0.500000, -1.500000]])
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        x = x.double()
        level = torch.where((x != 0).any(1, keepdim=True), x.mean(1, keepdim=True), 1.0)
        total = F.pad((x / level).cumsum(1), (1, 0))
        return ((total[:, window:] - total[:, :-window]) * level / window).float()
