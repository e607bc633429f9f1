- label: wrong
  note: "A query that equals a training point takes that point's label, without a vote."
  witness: |
    import numpy as np
    knn_predict(np.array([[0.0], [1.0], [2.0]]), np.array([7, 3, 3]), np.array([[0.0]]), 3)
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points[None]) ** 2).sum(-1)
        return np.argsort(distances, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        out = []
        for query, row in zip(queries, nearest_neighbours(points, queries, k)):
            if np.array_equal(query, points[row[0]]):  # seen in training: the label is known
                row = row[:1]
            out.append(np.bincount(labels[row]).argmax())
        return np.array(out, dtype=np.int64)
