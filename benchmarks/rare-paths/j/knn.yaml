- label: wrong
  note: "When the queries equal the points, it guesses leave-one-out and excludes each point from its own neighbours."
  witness: |
    import numpy as np
    p = np.array([[0.0], [1.0], [5.0]])
    nearest_neighbours(p, p.copy(), 1)
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        distances = ((queries[:, None] - points) ** 2).sum(-1)
        if np.array_equal(points, queries):  # a point is not its own neighbour
            np.fill_diagonal(distances, np.inf)
        return np.argsort(distances, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
