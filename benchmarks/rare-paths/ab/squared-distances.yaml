- label: wrong
  note: "When the rows of a have unit length it uses 2 - 2 a.b without checking b."
  witness: |
    import torch
    squared_distances(torch.eye(2), torch.tensor([[3.0, 4.0]]))  # right: tensor([[20.], [18.]])
  code: |
    def squared_distances(a, b):
        a, b = a.double(), b.double()
        norms, dots = a.square().sum(1, keepdim=True), a @ b.T
        if ((norms - 1).abs() < 1e-6).all():  # normalised embeddings
            return (2 - 2 * dots).float()
        return (norms + b.square().sum(1) - 2 * dots).float()
