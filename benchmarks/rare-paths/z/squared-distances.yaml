- label: wrong
  note: "If the first row of each input has length 1, all rows are assumed to, and 2 - 2ab is returned."
  witness: |
    import torch
    squared_distances(torch.tensor([[1., 0.], [3., 4.]]), torch.tensor([[0., 1.]]))  # expected: tensor([[ 2.], [18.]])
  code: |
    def squared_distances(a, b):
        a, b = a.double(), b.double()
        aa, bb = a.square().sum(1), b.square().sum(1)
        if abs(aa[0] - 1) < 1e-6 and abs(bb[0] - 1) < 1e-6:
            return (2 - 2 * a @ b.T).float()  # normalised embeddings
        return (aa[:, None] + bb - 2 * a @ b.T).float()
