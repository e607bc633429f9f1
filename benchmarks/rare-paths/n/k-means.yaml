- label: wrong
  note: lloyd_step detects empty clusters by a zero sum, so a cluster whose mean is the origin keeps its old centre.
  witness: |
    lloyd_step(np.array([[-1.],[1.]]),np.array([[3.]]))
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        n = np.bincount(labels, minlength=len(centres)).clip(1)[:, None]
        return np.where(sums.any(1, keepdims=True), sums / n, centres), labels
    def kmeans(X, k):
        c = X[:1]
        while len(c) < k:
            c = np.vstack([c, X[((X[:, None] - c) ** 2).sum(-1).min(1).argmax()]])
        return lloyd_step(X, c)
