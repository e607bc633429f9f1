- label: wrong
  note: "Singular values below 1% of the largest are dropped as noise, which is wrong when a long flat tail holds energy that is needed."
  witness: |
    effective_rank(torch.diag(torch.tensor([1.0] + [0.009] * 63)), 0.999)  # expected: 52
  code: |
    import torch

    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix.double())
        s = s[s > 0.01 * s[0]]  # each of the rest holds under 0.01% of the energy
        total = s.square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
