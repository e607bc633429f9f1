- label: wrong
  note: "Seeds from every second point on inputs over 100 rows, and can miss a one-point cluster."
  witness: |
    X=np.linspace(0,1,110)[:,None]; X[1]=20; X[3]=40; X[5]=-20; kmeans(X,4)[0]
  code: |
    import numpy as np
    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(0)
        return moved, labels
    def kmeans(X, k):
        S = X[::2] if len(X) > 100 else X
        c = S[:1]
        while len(c) < k:
            c = np.vstack([c, S[((S[:, None] - c) ** 2).sum(-1).min(1).argmax()]])
        for _ in range(20):
            c, labels = lloyd_step(X, c)
        return c, labels
