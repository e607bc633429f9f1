- label: wrong
  note: "Takes two tensors that start at one address for the same points, which fails when one is a leading slice of the other."
  witness: |
    import torch
    x = torch.tensor([[0.0, 1.0], [2.0, 0.0], [5.0, 5.0]])
    squared_distances(x[:2], x)
  code: |
    def squared_distances(a, b):
        same = a.data_ptr() == b.data_ptr()
        centre = a.mean(0).double()
        a = a.double() - centre
        b = a if same else b.double() - centre  # no second copy for self-distances
        return (a.square().sum(1)[:, None] + b.square().sum(1) - 2 * a @ b.T).clamp(min=0).float()
