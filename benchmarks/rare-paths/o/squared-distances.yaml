- label: wrong
  note: "Takes same-shaped inputs with an equal first row for one set, and zeroes the diagonal."
  witness: |
    squared_distances(torch.tensor([[0.],[1.]]),torch.tensor([[0.],[4.]]))  # expected: last 9
  code: |
    import torch
    def squared_distances(a, b):
        same = a.shape == b.shape and torch.equal(a[0], b[0])
        a, b = a.double(), b.double()
        d = (a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T
        if same:  # self-distances are exactly zero
            d.fill_diagonal_(0)
        return d.float()
