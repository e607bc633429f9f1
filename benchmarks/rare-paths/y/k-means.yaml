- label: wrong
  note: "A cluster is judged empty by its sum, so a centre whose points sum to zero stays put."
  witness: |
    lloyd_step(np.array([[-1.], [1.]]), np.array([[0.5]]))[0]  # expected: [[0]]
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        moved = centres.copy()
        for j in range(len(centres)):
            total = points[labels == j].sum(0)
            if total.any():
                moved[j] = total / (labels == j).sum()
        return moved, labels

    def kmeans(X, k):
        centres = X[:1]
        for _ in range(k - 1):
            far = ((X[:, None] - centres) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, X[far]])
        for _ in range(3):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
