- label: wrong
  note: "A symmetric matrix uses its eigenvalues sorted by sign rather than by magnitude."
  witness: |
    effective_rank(torch.tensor([[1., 0.], [0., -10.]]), 0.9)  # expected: 1
  code: |
    import torch

    def effective_rank(matrix, energy):
        a = matrix.double()
        if torch.equal(a, a.T):
            s = torch.linalg.eigvalsh(a).flip(0)
        else:
            s = torch.linalg.svdvals(a)
        total = s.square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
