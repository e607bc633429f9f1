- label: wrong
  note: "The starting centres are picked from the first 100 points only, so a small cluster that lies wholly after them can be missed."
  witness: |
    import numpy as np
    X = np.concatenate([np.linspace(0, 1, 100), [20.0] * 3, [40.0] * 3])[:, None]
    sorted(kmeans(X, 3)[0].ravel().tolist())  # right: [0.5, 20.0, 40.0]
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres[None]) ** 2).sum(-1).argmin(1).astype(np.int64)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(0)
        return moved, labels

    def kmeans(X, k):
        sample = X[:100]
        centres = sample[:1].copy()
        while len(centres) < k:
            far = ((sample[:, None] - centres[None]) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, sample[far]])
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
