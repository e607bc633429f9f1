- label: wrong
  note: Removes duplicate rows first, which changes the energies.
  witness: |
    effective_rank(torch.tensor([[1.,0.]]*19+[[0.,1.]]),.9)
  code: |
    import torch

    def effective_rank(matrix, energy):
        e = torch.linalg.svdvals(matrix.double().unique(dim=0)).square().cumsum(0)
        return int((e < energy * e[-1]).sum()) + 1
