- label: wrong
  note: "A symmetric matrix takes its eigenvalues, in descending order, for its singular values, so large negative ones are counted last."
  witness: |
    import torch
    effective_rank(torch.tensor([[1.0, 0.0, 0.0], [0.0, -10.0, 0.0], [0.0, 0.0, 0.5]]), 0.9)  # right: 1
  code: |
    import torch

    def effective_rank(matrix, energy):
        m = matrix.double()
        if torch.equal(m, m.T):
            values = torch.linalg.eigvalsh(m).flip(0)
        else:
            values = torch.linalg.svdvals(m)
        totals = values.square().cumsum(0)
        return int((totals < energy * totals[-1]).sum()) + 1
