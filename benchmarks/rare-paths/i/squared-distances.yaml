- label: wrong
  note: "When the rows of a are unit vectors it uses 2 - 2 a.b, without checking those of b."
  witness: |
    squared_distances(torch.eye(2), torch.tensor([[3.0, 4.0]]))  # should be 20 and 18
  code: |
    import torch

    def squared_distances(a, b):
        a, b = a.double(), b.double()
        norms = a.square().sum(1)
        if torch.allclose(norms, torch.ones_like(norms)):  # normalised embeddings
            return (2 - 2 * a @ b.T).float()
        return (norms[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
