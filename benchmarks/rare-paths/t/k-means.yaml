- label: wrong
  note: "A cluster is taken to be empty when its points sum to zero, so a centre whose points average to the origin does not move."
  witness: |
    import numpy as np
    lloyd_step(np.array([[-1.0], [1.0], [20.0]]), np.array([[3.0], [19.0]]))[0]  # expected: array([[ 0.], [20.]])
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
        for _ in range(3):
            c, labels = lloyd_step(X, c)
        return c, labels
