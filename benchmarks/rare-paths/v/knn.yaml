- label: wrong
  note: "Distances use the expanded form in float32, which cancels for points far from the origin."
  witness: |
    import numpy as np
    nearest_neighbours(np.array([[100000.], [100001.], [100002.]]), np.array([[100001.9]]), 1)  # expected: array([[2]])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        p, q = points.astype(np.float32), queries.astype(np.float32)
        d = (q * q).sum(1)[:, None] - 2 * q @ p.T + (p * p).sum(1)
        return np.argsort(d, axis=1, kind="stable")[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        near = labels[nearest_neighbours(points, queries, k)]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
