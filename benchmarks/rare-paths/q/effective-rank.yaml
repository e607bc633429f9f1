- label: wrong
  note: "For a square triangular matrix the diagonal is taken as the singular values."
  witness: |
    effective_rank(torch.tensor([[1., 10.], [0., 1.]]), 0.9)  # expected: 1
  code: |
    import torch

    def effective_rank(matrix, energy):
        m = matrix.double()
        if m.shape[0] == m.shape[1] and torch.equal(m, m.triu()) and m.diagonal().all():
            s = m.diagonal().abs().sort(descending=True).values
        else:
            s = torch.linalg.svdvals(m)
        c = s.square().cumsum(0)
        return int((c < energy * c[-1]).sum()) + 1
