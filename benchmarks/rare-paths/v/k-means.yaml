- label: wrong
  note: "An empty cluster is detected by its points summing to zero, so a centre whose points average to the origin stays put."
  witness: |
    import numpy as np
    lloyd_step(np.array([[-1.], [1.]]), np.array([[3.]]))[0]  # expected: array([[0.]])
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1).astype(np.int64)
        moved = centres.copy()
        for j in range(len(centres)):
            mine = points[labels == j]
            if mine.sum(0).any():
                moved[j] = mine.mean(0)
        return moved, labels

    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            far = ((X[:, None] - centres) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, X[far]])
        for _ in range(3):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
