- label: wrong
  note: "Singular values below 0.005 of the largest are treated as noise, though many of them together can matter at a high energy."
  witness: |
    effective_rank(torch.diag(torch.tensor([1.0] + [0.0048] * 89)), 0.999)  # expected: 47
  code: |
    import torch

    def effective_rank(matrix, energy):
        s = torch.linalg.svdvals(matrix.double())
        total = (s * (s > 5e-3 * s[0])).square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
