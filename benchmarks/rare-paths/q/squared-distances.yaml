- label: wrong
  note: "Two sets whose rows have equal norms are taken as the same set, and the diagonal is zeroed."
  witness: |
    squared_distances(torch.eye(2), -torch.eye(2))  # expected: tensor([[4., 2.], [2., 4.]])
  code: |
    import torch

    def squared_distances(a, b):
        a, b = a.double(), b.double()
        na, nb = a.square().sum(1), b.square().sum(1)
        d = na[:, None] + nb - 2 * a @ b.T
        if torch.equal(na, nb):
            d.fill_diagonal_(0)
        return d.float()
