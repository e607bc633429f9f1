- label: wrong
  note: "When the queries equal the points, each point is left out of its own neighbours."
  witness: |
    p = np.array([[0.], [1.], [5.]])
    nearest_neighbours(p, p.copy(), 1)  # expected: array([[0], [1], [2]])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1)
        if np.array_equal(points, queries):
            np.fill_diagonal(d, np.inf)
        return np.argsort(d, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        near = labels[nearest_neighbours(points, queries, k)]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
