- label: wrong
  note: "A cluster is judged empty by its points summing to zero, so a centre whose points average to the origin stays put."
  witness: |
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
        centres = X[:1].copy()
        for _ in range(k - 1):
            far = ((X[:, None] - centres) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, X[far]])
        for _ in range(3):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
