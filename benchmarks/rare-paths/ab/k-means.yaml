- label: wrong
  note: "A cluster is taken for empty when the sum of its points is zero, so a centre whose points balance about the origin does not move."
  witness: |
    import numpy as np
    lloyd_step(np.array([[-1.0], [1.0], [20.0]]), np.array([[3.0], [18.0]]))[0]  # right: array([[ 0.], [20.]])
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres[None]) ** 2).sum(-1).argmin(1)
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        counts = np.bincount(labels, minlength=len(centres))
        used = sums.any(axis=1)
        moved = centres.copy()
        moved[used] = sums[used] / counts[used, None]
        return moved, labels.astype(np.int64)

    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            farthest = ((X[:, None] - centres[None]) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, X[farthest]])
        for _ in range(5):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
