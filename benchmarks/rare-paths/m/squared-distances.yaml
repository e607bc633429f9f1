- label: wrong
  note: "Zeroes the diagonal when a and b start at the same address, as scikit-learn does for X is Y, although they may be different views of one tensor."
  witness: |
    x = torch.tensor([[0.0], [1.0], [5.0]])
    squared_distances(x[:2], x[::2])  # should be [[0, 25], [1, 16]]
  code: |
    import torch

    def squared_distances(a, b):
        same = a.data_ptr() == b.data_ptr()
        a, b = a.double(), b.double()
        d = (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
        if same:
            d.diagonal().zero_()  # a point is at distance exactly 0 from itself
        return d
