- label: wrong
  note: "When the queries are the points themselves, it assumes leave-one-out and excludes each point from its own neighbours."
  witness: |
    nearest_neighbours(np.array([[0.], [1.]]), np.array([[0.], [1.]]), 1)  # expected: [[0], [1]]
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1)
        if np.array_equal(points, queries):
            np.fill_diagonal(d, np.inf)
        return d.argsort(1)[:, :k]

    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return (votes[..., None] == np.arange(10)).sum(1).argmax(1)
