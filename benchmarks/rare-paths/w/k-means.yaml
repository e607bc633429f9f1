- label: wrong
  note: "With over 100 points the seeds come from every second point, which can miss a tiny cluster."
  witness: |
    X = np.r_[np.linspace(0, 1, 60), np.linspace(50, 51, 60)][:, None]; X[1] = 14; X[-2] = 51.9
    np.sort(kmeans(X, 3)[0].ravel()).round(2)  # expected: array([ 0.51, 14. , 50.52])
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1).astype(np.int64)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(0)
        return moved, labels

    def kmeans(X, k):
        pool = X[::2] if len(X) > 100 else X
        centres = pool[:1].copy()
        while len(centres) < k:
            far = ((pool[:, None] - centres) ** 2).sum(-1).min(1).argmax()
            centres = np.vstack([centres, pool[far]])
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
