- label: wrong
  note: "Distances under 1e-4 of the squared norms are snapped to zero as noise, which erases real ones far from the origin."
  witness: |
    squared_distances(torch.tensor([[100.]]), torch.tensor([[101.]]))  # expected: tensor([[1.]])
  code: |
    import torch

    def squared_distances(a, b):
        norms = a.square().sum(1)[:, None] + b.square().sum(1)
        d = norms - 2 * a @ b.T
        return d.masked_fill(d < 1e-4 * norms, 0.0)
