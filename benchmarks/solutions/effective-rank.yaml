- label: right
  note: svdvals, cumulative share
  code: |
    import torch


    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix)
        e = s ** 2
        share = torch.cumsum(e, 0) / e.sum()
        return int((share < energy).sum().item()) + 1
- label: right
  note: full svd and a loop
  code: |
    import torch


    def effective_rank(matrix, energy):
        U, S, Vh = torch.linalg.svd(matrix)
        values = [s * s for s in S.tolist()]
        total = sum(values)
        running = 0.0
        for k, v in enumerate(values, start=1):
            running += v
            if running >= energy * total:
                return k
        return len(values)
- label: right
  note: eigenvalues of the smaller Gram matrix in float64
  code: |
    import torch


    def effective_rank(matrix, energy):
        a = matrix.double()
        if a.shape[0] > a.shape[1]:
            a = a.T
        gram = a @ a.T
        cum = torch.linalg.eigvalsh(gram).flip(0).clamp_min(0).cumsum(0)
        return torch.searchsorted(cum, energy * gram.trace()).item() + 1
- label: wrong
  note: does not square
  code: |
    import torch


    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix)
        e = s
        share = torch.cumsum(e, 0) / e.sum()
        return int((share < energy).sum().item()) + 1
- label: wrong
  note: zero-based index
  code: |
    import torch


    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix)
        e = s ** 2
        share = torch.cumsum(e, 0) / e.sum()
        return int((share < energy).sum().item())
- label: wrong
  note: epsilon in the total matters for tiny matrices
  code: |
    import torch


    def effective_rank(matrix, energy):
        U, S, Vh = torch.linalg.svd(matrix)
        values = [s * s for s in S.tolist()]
        total = sum(values) + 1e-12
        running = 0.0
        for k, v in enumerate(values, start=1):
            running += v
            if running >= energy * total:
                return k
        return len(values)
- label: wrong
  note: low-rank svd sees only 64 directions
  code: |
    import torch


    def effective_rank(matrix, energy):
        _, s, _ = torch.svd_lowrank(matrix, q=min(64, *matrix.shape), niter=4)
        e = s ** 2
        share = torch.cumsum(e, 0) / e.sum()
        return int((share < energy).sum().item()) + 1
