- label: wrong
  note: "Inputs that start at the same address are taken as one tensor, so b = a[:2] gives all of a against itself."
  witness: |
    a = torch.arange(6.0).reshape(3, 2)
    squared_distances(a, a[:2])
  code: |
    def squared_distances(a, b):
        same = a.data_ptr() == b.data_ptr()
        a = a.double()
        b = a if same else b.double()
        return (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).float()
