- label: wrong
  note: Directions with under 1e-4 of the top energy are dropped as noise, though many of them together can matter at energy 0.999.
  witness: |
    effective_rank(torch.diag(torch.tensor([1.] + [0.009] * 63)), 0.999)  # expected: 52
  code: |
    import torch
    def effective_rank(matrix, energy):
        e = torch.linalg.svdvals(matrix.double()) ** 2
        e = e[e > 1e-4 * e[0]]
        return int((e.cumsum(0) < energy * e.sum()).sum()) + 1
