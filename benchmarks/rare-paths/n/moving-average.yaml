- label: wrong
  note: 'Float32 prefix sums: after one huge value, later small means are lost entirely.'
  witness: |
    moving_average(torch.tensor([[1e9,1.,2.,3.]]),2)
  code: |
    import torch.nn.functional as F

    def moving_average(x, window):
        c = F.pad(x.cumsum(1), (1, 0))
        return (c[:, window:] - c[:, :-window]) / window
