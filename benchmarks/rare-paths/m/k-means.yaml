- label: wrong
  note: "Tests for an empty cluster with members.any(), so a centre whose points all lie at the origin does not move."
  witness: |
    import numpy as np
    lloyd_step(np.array([[0.0], [9.0]]), np.array([[1.0], [8.0]]))[0]  # should be 0, 9
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres[None]) ** 2).sum(-1).argmin(1).astype(np.int64)
        moved = centres.copy()
        for j in range(len(centres)):
            members = points[labels == j]
            if members.any():  # the mean of nothing is NaN
                moved[j] = members.mean(0)
        return moved, labels

    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            gaps = ((X[:, None] - centres[None]) ** 2).sum(-1).min(1)
            centres = np.vstack([centres, X[gaps.argmax()]])
        for _ in range(5):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
