- label: wrong
  note: "Removes repeated rows first, which keeps the rank but changes the energies."
  witness: |
    effective_rank(torch.tensor([[1.0, 0.0]] * 9 + [[0.0, 1.0]]), 0.8)  # should be 1
  code: |
    import torch

    def effective_rank(matrix, energy):
        rows = torch.unique(matrix.double(), dim=0)  # repeats add no direction, and can stall the SVD
        power = torch.linalg.svdvals(rows).square()
        share = power.cumsum(0) / power.sum()
        return min(int((share < energy).sum()) + 1, len(power))
