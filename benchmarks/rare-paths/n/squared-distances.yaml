- label: wrong
  note: Zeroes the diagonal when a and b have one shape and the same first row.
  witness: |
    squared_distances(torch.tensor([[1.],[2.]]),torch.tensor([[1.],[5.]]))
  code: |
    import torch

    def squared_distances(a, b):
        a, b = a.double(), b.double()
        d = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
        if a.shape == b.shape and torch.equal(a[0], b[0]):
            d.fill_diagonal_(0)
        return d.float()
