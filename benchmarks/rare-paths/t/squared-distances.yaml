- label: wrong
  note: "Inputs of equal shape that are allclose are taken for one set of points, which is wrong for different points on a tiny scale."
  witness: |
    import torch
    squared_distances(torch.tensor([[0.0], [1e-9]]), torch.tensor([[5e-9], [3e-9]]))  # expected: tensor([[2.5000e-17, 9.0000e-18], [1.6000e-17, 4.0000e-18]])
  code: |
    import torch

    def squared_distances(a, b):
        if a.shape == b.shape and torch.allclose(a, b):
            b = a
        a, b = a.double(), b.double()
        return ((a * a).sum(1)[:, None] + (b * b).sum(1) - 2 * a @ b.T).float()
