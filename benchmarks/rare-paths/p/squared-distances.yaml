- label: wrong
  note: Inputs with the same shape and first row are taken for one set, and the diagonal is zeroed.
  witness: |
    squared_distances(torch.tensor([[0., 0.], [1., 1.]]), torch.tensor([[0., 0.], [4., 5.]]))  # expected: tensor([[ 0., 41.], [ 2., 25.]])
  code: |
    import torch
    def squared_distances(a, b):
        a, b = a.double(), b.double()
        d = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
        if a.shape == b.shape and torch.equal(a[0], b[0]):
            d.fill_diagonal_(0)
        return d.float()
