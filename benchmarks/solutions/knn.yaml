- label: right
  note: "Sorts distances for each query and counts votes in a list."
  code: |
    import numpy as np


    def nearest_neighbours(points, queries, k):
        rows = []
        for query in queries:
            pairs = []
            for i in range(len(points)):
                total = 0.0
                for d in range(len(query)):
                    total += (points[i, d] - query[d]) ** 2
                pairs.append((total, i))
            pairs.sort()
            rows.append([i for total, i in pairs[:k]])
        return np.array(rows, dtype=np.int64)


    def knn_predict(points, labels, queries, k):
        answers = []
        for row in nearest_neighbours(points, queries, k):
            votes = [0] * 10
            for i in row:
                votes[labels[i]] += 1
            answers.append(votes.index(max(votes)))
        return np.array(answers, dtype=np.int64)
- label: right
  note: "Broadcasting, argpartition and bincount."
  code: |
    import numpy as np


    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points) ** 2).sum(axis=2)
        return np.argpartition(distances, k - 1, axis=1)[:, :k]


    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return np.array([np.bincount(row).argmax() for row in votes])
- label: right
  note: "Ranks by a dot-product score, farthest neighbour first; votes with multimode."
  code: |
    from statistics import multimode

    import numpy as np


    def nearest_neighbours(points, queries, k):
        origin = points.mean(0)
        p, q = points - origin, queries - origin
        closeness = 2 * q @ p.T - np.einsum("nd,nd->n", p, p)
        return closeness.argsort()[:, -k:]


    def knn_predict(points, labels, queries, k):
        rows = labels.take(nearest_neighbours(points, queries, k)).tolist()
        return np.fromiter((min(multimode(row)) for row in rows), np.int64)
- label: wrong
  note: "Common: Manhattan distance."
  code: |
    import numpy as np


    def nearest_neighbours(points, queries, k):
        distances = np.abs(queries[:, None] - points).sum(axis=2)
        return np.argpartition(distances, k - 1, axis=1)[:, :k]


    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return np.array([np.bincount(row).argmax() for row in votes])
- label: wrong
  note: "Common: tied votes go to the label met first."
  code: |
    from collections import Counter

    import numpy as np


    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points) ** 2).sum(axis=2)
        return np.argpartition(distances, k - 1, axis=1)[:, :k]


    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return np.array([Counter(row).most_common(1)[0][0] for row in votes])
- label: wrong
  note: "Subtle: partitions at k, which fails when k is N."
  code: |
    import numpy as np


    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points) ** 2).sum(axis=2)
        return np.argpartition(distances, k, axis=1)[:, :k]


    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return np.array([np.bincount(row).argmax() for row in votes])
- label: wrong
  note: "Subtle: counts only the classes 0 to 8."
  code: |
    import numpy as np


    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points) ** 2).sum(axis=2)
        return np.argpartition(distances, k - 1, axis=1)[:, :k]


    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return (votes[:, :, None] == np.arange(9)).sum(axis=1).argmax(axis=1)
