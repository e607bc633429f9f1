- label: wrong
  note: "Only the 64 leading singular values are searched, so the answer never exceeds 64."
  witness: |
    import torch
    effective_rank(torch.eye(90), 0.95)  # right: 86
  code: |
    import torch

    def effective_rank(matrix, energy):
        e = torch.linalg.svdvals(matrix.double()).square()
        leading = e[:64].cumsum(0)
        return min(int((leading < energy * e.sum()).sum()) + 1, len(leading))
