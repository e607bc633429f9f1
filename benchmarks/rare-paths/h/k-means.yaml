- label: wrong
  note: "Seeds from every second point when there are more than 100; a tiny cluster on odd rows only is missed."
  witness: |
    import numpy as np
    X = np.zeros((110, 1)); X[:, 0] = np.linspace(0, 1, 110); X[50:] += 20; X[7] = -13
    np.sort(kmeans(X, 3)[0], 0)
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        labels = ((points[:, None] - centres) ** 2).sum(-1).argmin(1).astype(np.int64)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(0)
        return moved, labels

    def kmeans(X, k):
        pool = X[::2] if len(X) > 100 else X  # a subsample is enough for seeding
        seeds, far = [pool[0]], np.full(len(pool), np.inf)
        for _ in range(k - 1):
            far = np.minimum(far, ((pool - seeds[-1]) ** 2).sum(1))
            seeds.append(pool[far.argmax()])
        centres = np.array(seeds)
        for _ in range(50):
            old = centres
            centres, labels = lloyd_step(X, old)
            if np.array_equal(old, centres):
                break
        return centres, labels
