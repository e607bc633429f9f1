- label: wrong
  note: "If the queries equal the points, knn_predict guesses leave-one-out and does not let a point vote for itself."
  witness: |
    import numpy as np
    p = np.array([[0.0], [1.0], [5.0]])
    knn_predict(p, np.array([1, 2, 3]), p.copy(), 1)
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1)
        return np.argsort(d, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        if k < len(points) and np.array_equal(points, queries):
            near = nearest_neighbours(points, queries, k + 1)[:, 1:]
        else:
            near = nearest_neighbours(points, queries, k)
        return (labels[near][:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
