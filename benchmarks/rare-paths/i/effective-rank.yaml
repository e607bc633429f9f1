- label: wrong
  note: "Takes a symmetric matrix for a Gram matrix and clamps its eigenvalues at 0, losing the directions with negative ones."
  witness: |
    effective_rank(torch.tensor([[0.0, 1.0], [1.0, 0.0]]), 0.9)  # should be 2
  code: |
    import torch

    def effective_rank(matrix, energy):
        m = matrix.double()
        if m.shape[0] == m.shape[1] > 1 and torch.equal(m, m.T):
            sigma = torch.linalg.eigvalsh(m).clamp(min=0).sort(descending=True).values
        else:
            sigma = torch.linalg.svdvals(m)
        running = sigma.square().cumsum(0)
        return int((running < energy * running[-1]).sum()) + 1
