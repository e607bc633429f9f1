- label: wrong
  note: A cluster is taken for empty when its points sum to zero, so a centre whose mean is the origin stays put.
  witness: |
    lloyd_step(np.array([[-1.], [1.]]), np.array([[3.]]))[0]  # expected: array([[0.]])
  code: |
    import numpy as np
    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        n = np.bincount(labels, minlength=len(centres))[:, None]
        return np.where(sums.any(1, keepdims=True), sums / np.maximum(n, 1), centres), labels
    def kmeans(X, k):
        c = X[:1]
        while len(c) < k:
            c = np.vstack([c, X[((X[:, None] - c) ** 2).sum(-1).min(1).argmax()]])
        return lloyd_step(X, c)
