- label: wrong
  note: "Distances use the expanded square in float32, which cancels when the points lie far from the origin."
  witness: |
    import numpy as np
    nearest_neighbours(1e5 + np.array([[0.0], [1.0], [2.0], [3.0]]), np.array([[1e5 + 2.9]]), 1)  # expected: array([[3]])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        p, q = points.astype(np.float32), queries.astype(np.float32)
        d = (q * q).sum(1)[:, None] - 2 * q @ p.T + (p * p).sum(1)
        return np.argsort(d, 1, kind='stable')[:, :k]

    def knn_predict(points, labels, queries, k):
        return np.array([np.bincount(r).argmax() for r in labels[nearest_neighbours(points, queries, k)]], dtype=np.int64)
