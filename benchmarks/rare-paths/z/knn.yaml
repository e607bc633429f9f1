- label: wrong
  note: "Coordinates are cast to float32, so points with a large common offset, such as timestamps, fall together."
  witness: |
    import numpy as np
    nearest_neighbours(1.7e9 + np.array([[0.], [10.], [20.]]), 1.7e9 + np.array([[19.]]), 1)  # expected: array([[2]])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        points, queries = points.astype(np.float32), queries.astype(np.float32)
        d = ((queries[:, None] - points).astype(np.float64) ** 2).sum(-1)
        return np.argsort(d, axis=1, kind="stable")[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
