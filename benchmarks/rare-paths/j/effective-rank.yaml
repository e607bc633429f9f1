- label: wrong
  note: "Repeated rows are removed before the SVD, which changes the energies."
  witness: |
    effective_rank(torch.tensor([[1.0, 0.0]] * 19 + [[0.0, 1.0]]), 0.9)
  code: |
    import torch

    def effective_rank(matrix, energy):
        matrix = torch.unique(matrix, dim=0)  # repeats add no direction
        totals = torch.linalg.svdvals(matrix.double()).square().cumsum(0)
        return int((totals < energy * totals[-1]).sum()) + 1
