- label: right
  note: "Direct differences for small inputs or one column, and a float64 product in blocks otherwise."
  code: |
    import torch

    def squared_distances(a, b):
        (N, D), M = a.shape, len(b)
        assert b.shape[1] == D
        if D == 1:
            return (a - b.T).square()
        if N * M * D <= 512:
            return (a[:, None] - b).square().sum(-1)
        wide = b.double()
        lengths = wide.square().sum(1)
        parts = []
        for rows in a.split(256):
            rows = rows.double()
            parts.append((rows.square().sum(1, keepdim=True) + lengths - 2 * rows @ wide.T).clamp_min(0).float())
        return parts[0] if len(parts) == 1 else torch.cat(parts)
