- label: wrong
  note: "Two sets whose rows have the same lengths, such as unit vectors, are taken for the same set and the diagonal is zeroed."
  witness: |
    squared_distances(torch.eye(2), -torch.eye(2))  # expected: tensor([[4., 2.], [2., 4.]])
  code: |
    import torch


    def squared_distances(a, b):
        a, b = a.double(), b.double()
        aa, bb = a.square().sum(1), b.square().sum(1)
        d = aa[:, None] + bb - 2 * a @ b.T
        if a.shape == b.shape and torch.allclose(aa, bb, rtol=1e-6, atol=0):
            d.fill_diagonal_(0)
        return d.float()
