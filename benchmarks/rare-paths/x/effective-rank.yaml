- label: wrong
  note: "Only the 80 largest singular values are searched, so an effective rank above 80 comes out as 80."
  witness: |
    effective_rank(torch.eye(90), 0.999)  # expected: 90
  code: |
    import torch


    def effective_rank(matrix, energy):
        power = torch.linalg.svdvals(matrix.double()).square()
        share = power[:80].cumsum(0) / power.sum()
        return min(int((share < energy).sum()) + 1, len(share))
