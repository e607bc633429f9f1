- label: wrong
  note: "A cluster is taken to be empty when its points sum to zero, so a centre whose mean is the origin does not move."
  witness: |
    lloyd_step(np.array([[-1.0], [1.0], [20.0]]), np.array([[3.0], [19.0]]))[0]  # expected: array([[ 0.], [20.]])
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        counts = np.bincount(labels, minlength=len(centres))[:, None]
        return np.where(sums.any(1, keepdims=True), sums / np.maximum(counts, 1), centres), labels
    def kmeans(X, k):
        centres = X[:1]
        for _ in range(k - 1):
            far = ((X[:, None] - centres) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, X[far]])
        for _ in range(3):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
