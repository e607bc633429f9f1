- label: wrong
  note: "Detects an empty cluster by a zero sum, so a centre whose points average exactly to the origin does not move."
  witness: |
    import numpy as np
    lloyd_step(np.array([[-1.0], [1.0], [20.0]]), np.array([[0.5], [19.0]]))[0]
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
            nearest = ((X[:, None] - centres[None]) ** 2).sum(-1).min(1)
            centres = np.vstack([centres, X[nearest.argmax()]])
        for _ in range(5):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
