- label: wrong
  note: "When the rows of a are all unit vectors it assumes that those of b are too, and uses 2 - 2ab."
  witness: |
    import torch
    squared_distances(torch.tensor([[1.0, 0.0]]), torch.tensor([[3.0, 4.0]])).item()  # right: 20.0
  code: |
    import torch

    def squared_distances(a, b):
        a, b = a.double(), b.double()
        aa = a.square().sum(1)
        if (aa - 1).abs().max() < 1e-6:
            return (2 - 2 * a @ b.T).float()
        return (aa[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
