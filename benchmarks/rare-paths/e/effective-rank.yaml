- label: wrong
  note: "Removes repeated rows first, as one may for the plain rank; wrong when repeats carry enough energy to change the count."
  witness: |
    effective_rank(torch.tensor([[1.0, 0.0]] * 9 + [[0.0, 1.0]]), 0.8)
  code: |
    import torch


    def effective_rank(matrix, energy):
        matrix = torch.unique(matrix, dim=0)
        total = torch.linalg.svdvals(matrix.double()).square().cumsum(0)
        return int((total < energy * total[-1]).sum()) + 1
