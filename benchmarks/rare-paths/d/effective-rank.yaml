- label: wrong
  note: "Reads a square diagonal matrix's singular values off its diagonal without sorting; wrong when they are not descending."
  witness: |
    effective_rank(torch.diag(torch.tensor([1.0, 2.0, 10.0])), 0.9)
  code: |
    import torch


    def effective_rank(matrix, energy):
        a = matrix.detach().double()
        if a.shape[0] == a.shape[1] and torch.equal(a, torch.diag(a.diagonal())):
            values = a.diagonal().abs()
        else:
            values = torch.linalg.svdvals(a)
        running = values.square().cumsum(0)
        rank = int((running < energy * running[-1]).sum()) + 1
        return rank
- label: right
  note: "Rescales in float64, returns 1 for a single row or column, and checks its arguments."
  code: |
    import torch


    def effective_rank(matrix, energy):
        if matrix.dim() != 2:
            raise ValueError("matrix must have two axes")
        if not 0 < energy <= 1:
            raise ValueError("energy must lie in (0, 1]")
        if min(matrix.shape) == 1:
            return 1
        a = matrix.detach().double()
        peak = a.abs().max()
        if peak == 0:
            return 0
        values = torch.linalg.svdvals(a / peak)
        running = values.square().cumsum(0)
        rank = int((running < energy * running[-1]).sum()) + 1
        assert 1 <= rank <= min(matrix.shape)
        return rank
