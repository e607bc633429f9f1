- label: wrong
  note: "A cluster counts as empty when its points sum to the zero vector, so a centre whose mean is the origin does not move."
  witness: |
    import numpy as np
    lloyd_step(np.array([[-1.], [1.]]), np.array([[0.5]]))[0]  # expected: array([[0.]])
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1).astype(np.int64)
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        counts = np.bincount(labels, minlength=len(centres))
        used = sums.any(1)
        moved = centres.copy()
        moved[used] = sums[used] / counts[used, None]
        return moved, labels

    def kmeans(X, k):
        chosen = [0]
        while len(chosen) < k:
            chosen.append(((X[:, None] - X[chosen]) ** 2).sum(-1).min(1).argmax())
        return lloyd_step(X, X[chosen])
