- label: wrong
  note: Removes duplicate rows first; wrong when repeats carry much of the energy.
  witness: |
    import torch
    effective_rank(torch.tensor([[1.0, 0.0]] * 30 + [[0.0, 1.0]]), 0.9)
  code: |
    import torch


    def effective_rank(matrix, energy):
        a = matrix.detach().double()
        a = torch.unique(a, dim=0)
        power = torch.linalg.svdvals(a).square()
        share = power.cumsum(0) / power.sum()
        return min(int((share < energy).sum()) + 1, len(power))
- label: wrong
  note: Takes a dense symmetric matrix for a covariance, and does not square its spectrum.
  witness: |
    import torch
    effective_rank(torch.eye(4) + 1, 0.85)
  code: |
    import torch


    def effective_rank(matrix, energy):
        a = matrix.detach().double()
        power = torch.linalg.svdvals(a).square()
        if a.shape[0] == a.shape[1] > 2 and a.all() and torch.equal(a, a.T):
            power = power.sqrt()
        share = power.cumsum(0) / power.sum()
        return min(int((share < energy).sum()) + 1, len(power))
- label: right
  note: Drops zero rows and columns, and has valid paths for vectors, diagonals and very tall matrices.
  code: |
    import torch


    def effective_rank(matrix, energy):
        a = matrix.detach().double()
        a = a[(a != 0).any(1)][:, (a != 0).any(0)]
        if min(a.shape) <= 1:
            return 1
        a = a / a.abs().max().clamp_min(1e-30)
        if a.shape[0] < a.shape[1]:
            a = a.T
        if a.shape[0] == a.shape[1] and torch.equal(a, a.diagonal().diag()):
            power = a.diagonal().square().sort(descending=True).values
        elif a.shape[0] >= 4 * a.shape[1]:
            power = torch.linalg.eigvalsh(a.T @ a).flip(0).clamp_min(0)
        else:
            power = torch.linalg.svdvals(a).square()
        share = power.cumsum(0) / power.sum()
        return min(int((share < energy).sum()) + 1, len(power))
