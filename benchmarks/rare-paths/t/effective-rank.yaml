- label: wrong
  note: "Repeated rows are removed before the SVD, which keeps the rank but not the energies."
  witness: |
    import torch
    effective_rank(torch.tensor([[1.0, 0.0]] * 20 + [[0.0, 1.0]]), 0.9)  # expected: 1
  code: |
    import torch

    def effective_rank(matrix, energy):
        m = matrix.double()
        m = torch.unique(m, dim=0)
        c = torch.linalg.svdvals(m).square().cumsum(0)
        return int((c < energy * c[-1]).sum()) + 1
