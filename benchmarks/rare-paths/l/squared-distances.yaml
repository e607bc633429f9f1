- label: wrong
  note: "Takes two tensors that start at the same address as the same points, so it is wrong when one is the first rows of the other."
  witness: |
    x = torch.tensor([[0.0], [1.0], [3.0]])
    squared_distances(x, x[:2])
  code: |
    def squared_distances(a, b):
        if a.data_ptr() == b.data_ptr():
            gram = a.double() @ a.double().T
            norms = gram.diagonal()
            return (norms[:, None] + norms - 2 * gram).float()
        a, b = a.double(), b.double()
        return (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
