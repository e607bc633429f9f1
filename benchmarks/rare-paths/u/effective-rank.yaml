- label: wrong
  note: Drops singular values below 1% of the largest as noise, though many of them together can hold the energy asked for.
  witness: |
    effective_rank(torch.diag(torch.tensor([1.] + [0.009] * 63)), 0.999)  # expected: 52
  code: |
    import torch

    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix.double())
        e = s[s > 0.01 * s[0]].square().cumsum(0)
        return int((e < energy * e[-1]).sum()) + 1
