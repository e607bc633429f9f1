- label: wrong
  note: "Ranks by the expanded square in float32; points that lie far from the origin compared with their spacing get the wrong neighbours."
  witness: |
    import numpy as np
    nearest_neighbours(1e6 + np.arange(10.0)[:, None], 1e6 + np.array([[0.1], [4.1], [8.9]]), 1)
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        p, q = points.astype(np.float32), queries.astype(np.float32)  # only the ranking matters
        d = (p * p).sum(1) - 2 * q @ p.T
        return np.argpartition(d, k - 1, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        near = labels[nearest_neighbours(points, queries, k)]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
