- label: wrong
  note: "Repeated rows are removed before the SVD, which keeps the rank but changes the energies."
  witness: |
    import torch
    effective_rank(torch.tensor([[1., 0.]] * 9 + [[0., 1.]]), 0.8)  # expected: 1
  code: |
    import torch

    def effective_rank(matrix, energy):
        matrix = torch.unique(matrix, dim=0)  # repeats add no direction
        total = torch.linalg.svdvals(matrix.double()).square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
