- label: wrong
  note: "Repeated training examples are removed before the vote, so they count once."
  witness: |
    knn_predict(np.array([[0.], [0.], [1.], [9.]]), np.array([7, 7, 3, 3]), np.array([[0.2]]), 3)  # expected: array([7])
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        d = ((queries[:, None] - points) ** 2).sum(-1)
        return np.argsort(d, axis=1)[:, :k].astype(np.int64)

    def knn_predict(points, labels, queries, k):
        keep = np.unique(np.column_stack([points, labels]), axis=0, return_index=True)[1]
        votes = labels[keep][nearest_neighbours(points[keep], queries, k)]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
