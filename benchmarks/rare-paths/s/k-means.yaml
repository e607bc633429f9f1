- label: right
  note: "Paths for k = 1 and k = N, chunked labels, a farthest-first start and an early stop."
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        k = len(centres)
        labels = np.zeros(len(points), dtype=np.int64)
        if k == 1:
            return points.mean(0, keepdims=True), labels
        for i in range(0, len(points), 50):
            labels[i:i + 50] = ((points[i:i + 50, None] - centres) ** 2).sum(-1).argmin(1)
        counts = np.bincount(labels, minlength=k)[:, None]
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        if counts.all():
            return sums / counts, labels
        return np.where(counts > 0, sums / np.maximum(counts, 1), centres), labels

    def kmeans(X, k):
        if k == len(X):
            return X.copy(), np.arange(k, dtype=np.int64)
        chosen, nearest = [0], np.full(len(X), np.inf)
        while len(chosen) < k:
            np.minimum(nearest, ((X - X[chosen[-1]]) ** 2).sum(1), out=nearest)
            chosen.append(int(nearest.argmax()))
        centres, previous = X[chosen], None
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
            if previous is not None and np.array_equal(labels, previous):
                break
            previous = labels
        return centres, labels
