- label: wrong
  note: "Uses eigenvalues in signed order for a symmetric matrix; wrong when it has a large negative eigenvalue."
  witness: |
    effective_rank(torch.tensor([[1.0, 0.5], [0.5, -9.0]]), 0.9)
  code: |
    import torch


    def effective_rank(matrix, energy):
        m = matrix.double()
        if torch.equal(m, m.T):
            values = torch.linalg.eigvalsh(m).flip(0)
        else:
            values = torch.linalg.svdvals(m)
        running = values.square().cumsum(0)
        return int((running < energy * running[-1]).sum()) + 1
- label: right
  note: "Checks its arguments, answers 1 for a single row or column, and uses a rescaled float64 SVD."
  code: |
    import torch


    def effective_rank(matrix, energy):
        if matrix.dim() != 2:
            raise ValueError("matrix must have two axes")
        if not 0 < energy <= 1:
            raise ValueError("energy must lie in (0, 1]")
        limit = min(matrix.shape)
        if limit == 1:
            return 1
        wide = matrix.detach().double()
        peak = wide.abs().max()
        if peak == 0:
            return 0
        if wide.shape[0] < wide.shape[1]:
            wide = wide.T
        running = torch.linalg.svdvals(wide / peak).square().cumsum(0)
        k = int((running < energy * running[-1]).sum()) + 1
        assert 1 <= k <= limit
        return k
