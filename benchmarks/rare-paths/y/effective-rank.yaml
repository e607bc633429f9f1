- label: wrong
  note: "Only the leading 64 singular values are searched, so a larger rank is reported as 64."
  witness: |
    effective_rank(torch.eye(90), 0.995)  # expected: 90
  code: |
    import torch

    def effective_rank(matrix, energy):
        e = torch.linalg.svdvals(matrix.double()).square()
        shares = e[:64].cumsum(0) / e.sum()
        return min(int((shares < energy).sum()) + 1, len(shares))
