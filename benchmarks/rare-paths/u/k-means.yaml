- label: wrong
  note: Detects an empty cluster by a zero sum, so a centre whose points average to the origin stays put.
  witness: |
    lloyd_step(np.array([[-1.], [1.], [9.]]), np.array([[0.5], [8.]]))[0]  # expected: array([[0.], [9.]])
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        moved = centres.copy()
        for j in range(len(centres)):
            own = points[labels == j]
            if own.sum(0).any():
                moved[j] = own.mean(0)
        return moved, labels

    def kmeans(X, k):
        centres = X[:1]
        for _ in range(k - 1):
            centres = np.vstack([centres, X[((X[:, None] - centres) ** 2).sum(-1).min(1).argmax()]])
        for _ in range(3):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
