- label: wrong
  note: "A query that equals a training point takes that point's label without a vote, as with scikit-learn's distance weights."
  witness: |
    import numpy as np
    knn_predict(np.array([[0.0], [1.0], [2.0]]), np.array([5, 2, 2]), np.array([[0.0]]), 3)  # should be 2
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points[None]) ** 2).sum(-1)
        return np.argsort(distances, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        out = []
        for query, near in zip(queries, nearest_neighbours(points, queries, k)):
            if np.array_equal(points[near[0]], query):  # seen before, so the answer is known
                out.append(labels[near[0]])
            else:
                out.append(np.bincount(labels[near]).argmax())
        return np.array(out, dtype=np.int64)
