- label: wrong
  note: "Distances by a float32 matrix product; wrong neighbours when the data lie far from the origin."
  witness: |
    nearest_neighbours(1e5+np.arange(9.)[:,None],np.array([[1e5+6.1]]),1)  # expected: 6
  code: |
    import numpy as np
    def nearest_neighbours(points, queries, k):
        p, q = points.astype(np.float32), queries.astype(np.float32)
        return np.argsort((p * p).sum(1) - 2 * q @ p.T, 1)[:, :k]
    def knn_predict(points, labels, queries, k):
        return (labels[nearest_neighbours(points, queries, k)][..., None] == np.arange(10)).sum(1).argmax(1)
