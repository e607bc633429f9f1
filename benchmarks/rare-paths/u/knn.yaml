- label: wrong
  note: Leaves out a point at distance zero, taking it for the query itself.
  witness: |
    nearest_neighbours(np.array([[0.], [1.], [5.]]), np.array([[1.]]), 1)  # expected: array([[1]])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1)
        d = np.where(d == 0, np.inf, d)
        return np.argsort(d, axis=1)[:, :k]

    def knn_predict(points, labels, queries, k):
        return np.array([np.bincount(row).argmax() for row in labels[nearest_neighbours(points, queries, k)]])
