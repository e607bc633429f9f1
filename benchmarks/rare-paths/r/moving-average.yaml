- label: wrong
  note: "The result is written to a buffer kept for each shape, so the next call of that shape overwrites it."
  witness: |
    first = moving_average(torch.tensor([[1.0, 3.0, 5.0]]), 2)
    moving_average(torch.zeros(1, 3), 2)
    first  # expected: tensor([[2., 4.]])
  code: |
    import torch
    import torch.nn.functional as F

    _buffers = {}
    def moving_average(x, window):
        c = F.pad(x.double().cumsum(1), (1, 0))
        means = (c[:, window:] - c[:, :-window]) / window
        out = _buffers.setdefault(tuple(means.shape), x.new_empty(means.shape))
        return out.detach().copy_(means)
