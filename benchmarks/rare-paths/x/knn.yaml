- label: wrong
  note: "A query that coincides with a training point takes that point's label without a vote."
  witness: |
    knn_predict(np.array([[0.], [1.], [2.]]), np.array([7, 3, 3]), np.array([[0.]]), 3)  # expected: array([3])
  code: |
    import numpy as np


    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1)
        return np.argsort(d, axis=1)[:, :k].astype(np.int64)


    def knn_predict(points, labels, queries, k):
        near = nearest_neighbours(points, queries, k)
        voted = (labels[near][:, :, None] == np.arange(10)).sum(1).argmax(1)
        known = (points[near[:, 0]] == queries).all(1)
        return np.where(known, labels[near[:, 0]], voted).astype(np.int64)
