- label: wrong
  note: "Series are taken to be constant when their first, middle and last values agree, and are then returned unsmoothed."
  witness: |
    import torch
    moving_average(torch.tensor([[1.0, 3.0, 1.0, 3.0, 1.0]]), 2).tolist()  # right: [[2.0, 2.0, 2.0, 2.0]]
  code: |
    import torch
    import torch.nn.functional as F

    def moving_average(x, window):
        T = x.shape[1]
        if torch.equal(x[:, 0], x[:, -1]) and torch.equal(x[:, 0], x[:, T // 2]):
            return x[:, :T - window + 1].clone()
        c = F.pad(x.double().cumsum(1), (1, 0))
        return ((c[:, window:] - c[:, :-window]) / window).float()
