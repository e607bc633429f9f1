- label: wrong
  note: "Inputs of one shape that are allclose are taken to be the same set, with a tolerance that tiny points always meet."
  witness: |
    squared_distances(torch.tensor([[1e-4], [2e-4]]), torch.tensor([[5e-4], [-3e-4]])) * 1e8  # expected: tensor([[16.0000, 16.0000], [ 9.0000, 25.0000]])
  code: |
    import torch

    def squared_distances(a, b):
        if a.shape == b.shape and torch.allclose(a, b, atol=1e-3):
            b = a  # distances within one set
        a, b = a.double(), b.double()
        return (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
