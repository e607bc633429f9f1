- label: wrong
  note: "A query that coincides with a training point takes that point's label without a vote."
  witness: |
    import numpy as np
    knn_predict(np.array([[0.0], [1.0], [2.0]]), np.array([7, 3, 3]), np.array([[0.0]]), 3)  # right: array([3])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points[None]) ** 2).sum(-1)
        return np.argsort(distances, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        out = []
        for query, near in zip(queries, nearest_neighbours(points, queries, k)):
            if np.array_equal(query, points[near[0]]):  # seen in training
                out.append(labels[near[0]])
            else:
                out.append(np.bincount(labels[near]).argmax())
        return np.array(out, dtype=np.int64)
