- label: right
  note: "Loops, starting from one point of each cluster found by a distance threshold."
  code: |
    import math

    import numpy as np


    def lloyd_step(points, centres):
        labels = np.zeros(len(points), dtype=np.int64)
        for i in range(len(points)):
            for j in range(len(centres)):
                if math.dist(points[i], centres[j]) < math.dist(points[i], centres[labels[i]]):
                    labels[i] = j
        moved = centres.copy()
        for j in range(len(centres)):
            members = [points[i] for i in range(len(points)) if labels[i] == j]
            if len(members) > 0:
                moved[j] = sum(members) / len(members)
        return moved, labels


    def kmeans(X, k):
        starts = []
        for point in X:
            if all(math.dist(point, start) > 6 for start in starts):
                starts.append(point)
        centres = np.array(starts)
        for _ in range(3):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
- label: right
  note: "Broadcast distances and a farthest-point start."
  code: |
    import numpy as np


    def distances(points, centres):
        return np.linalg.norm(points[:, None] - centres, axis=2)


    def lloyd_step(points, centres):
        labels = distances(points, centres).argmin(axis=1)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(axis=0)
        return moved, labels


    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            gaps = distances(X, centres).min(axis=1)
            centres = np.vstack([centres, X[gaps.argmax()]])
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
- label: right
  note: "One-hot means; clusters are the distinct rows of a closeness matrix, with no iteration."
  code: |
    import numpy as np


    def lloyd_step(points, centres):
        labels = np.argmax(2 * points @ centres.T - (centres ** 2).sum(1), axis=1)
        hot = np.eye(len(centres))[labels].T
        sizes = hot.sum(1, keepdims=True)
        return np.divide(hot @ points, sizes, out=np.array(centres), where=sizes > 0), labels


    def kmeans(X, k):
        close = ((X[:, None] - X) ** 2).sum(-1) < 49
        groups = np.unique(close, axis=0).astype(float)
        return groups @ X / groups.sum(1, keepdims=True), groups.argmax(0)
- label: wrong
  note: "Common: starts from k random points."
  code: |
    import numpy as np


    def distances(points, centres):
        return np.linalg.norm(points[:, None] - centres, axis=2)


    def lloyd_step(points, centres):
        labels = distances(points, centres).argmin(axis=1)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(axis=0)
        return moved, labels


    def kmeans(X, k):
        rng = np.random.default_rng(0)
        centres = X[rng.choice(len(X), k, replace=False)]
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
- label: wrong
  note: "Common: a centre with no points moves to the origin."
  code: |
    import numpy as np


    def distances(points, centres):
        return np.linalg.norm(points[:, None] - centres, axis=2)


    def lloyd_step(points, centres):
        labels = distances(points, centres).argmin(axis=1)
        moved = np.zeros_like(centres)
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(axis=0)
        return moved, labels


    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            gaps = distances(X, centres).min(axis=1)
            centres = np.vstack([centres, X[gaps.argmax()]])
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
- label: wrong
  note: "Subtle: the next start has the largest summed distance, so a cluster can be picked twice."
  code: |
    import numpy as np


    def distances(points, centres):
        return np.linalg.norm(points[:, None] - centres, axis=2)


    def lloyd_step(points, centres):
        labels = distances(points, centres).argmin(axis=1)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(axis=0)
        return moved, labels


    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            gaps = distances(X, centres).sum(axis=1)
            centres = np.vstack([centres, X[gaps.argmax()]])
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
- label: wrong
  note: "Subtle: the step returns labels for the moved centres."
  code: |
    import numpy as np


    def distances(points, centres):
        return np.linalg.norm(points[:, None] - centres, axis=2)


    def lloyd_step(points, centres):
        labels = distances(points, centres).argmin(axis=1)
        moved = centres.copy()
        for j in np.unique(labels):
            moved[j] = points[labels == j].mean(axis=0)
        return moved, distances(points, moved).argmin(axis=1)


    def kmeans(X, k):
        centres = X[:1]
        while len(centres) < k:
            gaps = distances(X, centres).min(axis=1)
            centres = np.vstack([centres, X[gaps.argmax()]])
        for _ in range(20):
            centres, labels = lloyd_step(X, centres)
        return centres, labels
