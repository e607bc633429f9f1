- label: wrong
  note: "Rows are centred on their first value before a float32 prefix sum, so one large first value wipes out all later windows."
  witness: |
    moving_average(torch.tensor([[1e8, 1., 2., 3., 1.]]), 2)[0, 1:]  # expected: tensor([1.5000, 2.5000, 2.0000], dtype=torch.float64)
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        first = x[:, :1]
        c = F.pad((x - first).cumsum(1), (1, 0))
        return (c[:, window:] - c[:, :-window]) / window + first
