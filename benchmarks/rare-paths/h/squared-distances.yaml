- label: wrong
  note: "Takes two inputs that start at the same address for the same tensor; for a leading slice of b against b it returns the distances of a to itself."
  witness: |
    x = torch.tensor([[0.0], [1.0], [5.0]])
    squared_distances(x[:2], x)
  code: |
    def squared_distances(a, b):
        if a.data_ptr() == b.data_ptr():  # self-distances: the norms are on the diagonal
            gram = a.double() @ a.double().T
            norms = gram.diagonal()
            return (norms[:, None] + norms - 2 * gram).float()
        a, b = a.double(), b.double()
        return (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
