- label: wrong
  note: "When all rows of a have length 1 it uses 2 - 2ab, without checking the rows of b."
  witness: |
    squared_distances(torch.eye(2), torch.tensor([[3., 4.]]))  # expected: [[20], [18]]
  code: |
    import torch

    def squared_distances(a, b):
        a, b = a.double(), b.double()
        aa, ab = (a * a).sum(1, keepdim=True), a @ b.T
        if torch.allclose(aa, torch.ones_like(aa)):
            return (2 - 2 * ab).float()
        return (aa + (b * b).sum(1) - 2 * ab).float()
