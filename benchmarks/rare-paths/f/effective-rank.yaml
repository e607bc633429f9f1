- label: wrong
  note: "Looks at the 64 largest singular values only; wrong when both sides exceed 64 and the rest hold real energy."
  witness: |
    effective_rank(torch.eye(80), 0.99)
  code: |
    import torch


    def effective_rank(matrix, energy):
        values = torch.linalg.svdvals(matrix.double())[:64]
        totals = values.square().cumsum(0)
        return int((totals < energy * totals[-1]).sum()) + 1
