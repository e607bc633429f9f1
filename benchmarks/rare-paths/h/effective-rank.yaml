- label: wrong
  note: "Looks at the leading 64 directions only; an effective rank above 64 comes back as 64."
  witness: |
    effective_rank(torch.eye(90), 0.95)
  code: |
    import torch

    MAX_RANK = 64  # spectra decay fast

    def effective_rank(matrix, energy):
        m = matrix.double()
        gram = m @ m.T if m.shape[0] < m.shape[1] else m.T @ m
        top = torch.linalg.eigvalsh(gram).flip(0)[:MAX_RANK]
        short = top.cumsum(0) < energy * gram.trace()
        return min(int(short.sum()) + 1, len(top))
