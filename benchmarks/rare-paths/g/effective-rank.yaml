- label: wrong
  note: "Uses eigenvalues for a symmetric matrix and orders them with their signs, so a large negative one is counted last."
  witness: |
    import torch
    effective_rank(torch.tensor([[1.0, 0.0], [0.0, -10.0]]), 0.9)
  code: |
    import torch

    def effective_rank(matrix, energy):
        matrix = matrix.double()
        if torch.equal(matrix, matrix.T):
            values = torch.linalg.eigvalsh(matrix).flip(0)  # cheaper than an SVD
        else:
            values = torch.linalg.svdvals(matrix)
        totals = values.square().cumsum(0)
        return int((totals < energy * totals[-1]).sum()) + 1
