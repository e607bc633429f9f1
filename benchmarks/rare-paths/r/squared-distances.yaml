- label: wrong
  note: "The squared norms of b are remembered by identity, so centres that were moved in place keep their old norms."
  witness: |
    a, b = torch.zeros(1, 1), torch.ones(1, 1)
    squared_distances(a, b)
    b += 2
    squared_distances(a, b)  # expected: tensor([[9.]])
  code: |
    import torch

    _last = {}
    def squared_distances(a, b):
        if _last.get("b") is not b:
            _last.update(b=b, norms=b.double().square().sum(1))
        a = a.double()
        return (a.square().sum(1)[:, None] - 2 * a @ b.double().T + _last["norms"]).float()
