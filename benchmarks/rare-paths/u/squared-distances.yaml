- label: wrong
  note: Takes two tensors with one address and shape to be the same, and zeroes the diagonal, which is wrong for a matrix and its transpose.
  witness: |
    import torch
    a = torch.tensor([[1., 2.], [5., 3.]])
    squared_distances(a, a.T)  # expected: tensor([[ 9., 2.], [20., 9.]])
  code: |
    def squared_distances(a, b):
        same = a.shape == b.shape and a.data_ptr() == b.data_ptr()
        a, b = a.double(), b.double()
        d = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
        if same:
            d.fill_diagonal_(0)
        return d.float()
