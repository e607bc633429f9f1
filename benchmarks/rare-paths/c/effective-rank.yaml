- label: wrong
  note: "Removes duplicate rows of a tall matrix before the SVD, so repeated rows lose their energy."
  witness: |
    effective_rank(torch.tensor([[1.0, 0.0]] * 19 + [[0.0, 1.0]]), 0.9)
  code: |
    import torch


    def effective_rank(matrix, energy):
        if matrix.shape[0] > matrix.shape[1]:
            matrix = torch.unique(matrix, dim=0)
        total = torch.linalg.svdvals(matrix.double()).square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
- label: right
  note: "Normalised float64 SVD, with a shortcut for a single row or column."
  code: |
    import torch


    def effective_rank(matrix, energy):
        if matrix.dim() != 2 or not 0 < energy <= 1:
            raise ValueError("expected a matrix and an energy in (0, 1]")
        if min(matrix.shape) == 1:
            return 1
        a = matrix.detach().double()
        peak = a.abs().max()
        if peak == 0:
            raise ValueError("a zero matrix has no effective rank")
        if a.shape[0] < a.shape[1]:
            a = a.T
        total = torch.linalg.svdvals(a / peak).square().cumsum(0)
        rank = int((total < energy * total[-1]).sum()) + 1
        assert 1 <= rank <= min(matrix.shape)
        return rank
