- label: wrong
  note: "Drops singular values below 0.5% of the largest as noise. A long flat tail of those matters at energy 0.999."
  witness: |
    effective_rank(torch.diag(torch.tensor([1.0] + [0.0048] * 89)), 0.999)
  code: |
    import torch

    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix.double())
        s = s[s > 0.005 * s[0]]
        total = s.square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
