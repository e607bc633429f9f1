- label: wrong
  note: "Distances are ranked as float32, so points that are almost equally far from a distant query tie and the earlier one wins."
  witness: |
    nearest_neighbours(np.array([[0.0, 2.0], [0.0, 0.0]]), np.array([[20000.0, 0.0]]), 1)  # expected: array([[1]])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1).astype(np.float32)
        return np.argsort(d, axis=1, kind="stable")[:, :k]
    def knn_predict(points, labels, queries, k):
        near = labels[nearest_neighbours(points, queries, k)]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1)
