- label: right
  note: "A vector path, rescaling, a Gram matrix for long thin inputs and an exit at rank 1."
  code: |
    import torch

    def effective_rank(matrix, energy):
        small, large = sorted(matrix.shape)
        if small == 1:
            return 1
        a = matrix.detach().double()
        a = a / a.abs().max().clamp_min(1e-300)
        if large >= 4 * small:
            gram = a.T @ a if a.shape[1] == small else a @ a.T
            energies = torch.linalg.eigvalsh(gram).flip(0).clamp_min(0)
        else:
            energies = torch.linalg.svdvals(a).square()
        running = energies.cumsum(0)
        goal = energy * running[-1]
        if running[0] >= goal:
            return 1
        return min(small, int((running < goal).sum()) + 1)
