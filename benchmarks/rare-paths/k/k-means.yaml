- label: right
  note: "k = 1 and k = N paths, chunked assignment, farthest-point start, early convergence."
  code: |
    import numpy as np

    def lloyd_step(points, centres):
        k = len(centres)
        if k == 1:
            return points.mean(0, keepdims=True), np.zeros(len(points), np.int64)
        labels = np.empty(len(points), np.int64)
        for i in range(0, len(points), 50):
            labels[i:i + 50] = ((points[i:i + 50, None] - centres) ** 2).sum(-1).argmin(1)
        counts = np.bincount(labels, minlength=k)[:, None]
        sums = np.zeros(centres.shape)
        np.add.at(sums, labels, points)
        if counts.all():
            return sums / counts, labels
        return np.where(counts > 0, sums / np.maximum(counts, 1), centres), labels

    def kmeans(X, k):
        assert 1 <= k <= len(X)
        if k == len(X):
            return X.copy(), np.arange(k, dtype=np.int64)
        chosen, gap = [0], ((X - X[0]) ** 2).sum(1)
        while len(chosen) < k:
            chosen.append(int(gap.argmax()))
            np.minimum(gap, ((X - X[chosen[-1]]) ** 2).sum(1), out=gap)
        centres, previous = X[chosen], None
        for _ in range(100):
            centres, labels = lloyd_step(X, centres)
            if previous is not None and np.array_equal(labels, previous):
                break
            previous = labels
        return centres, labels
