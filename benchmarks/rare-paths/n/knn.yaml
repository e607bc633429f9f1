- label: wrong
  note: A query that equals a training point takes that point's label, without a vote.
  witness: |
    knn_predict(np.array([[0.],[1.],[2.]]),np.array([1,2,2]),np.array([[0.]]),3)
  code: |
    import numpy as np

    def nearest_neighbours(points, queries, k):
        return ((queries[:, None] - points) ** 2).sum(-1).argsort(1)[:, :k]
    def knn_predict(points, labels, queries, k):
        i = nearest_neighbours(points, queries, k)
        vote = (labels[i][..., None] == np.arange(10)).sum(1).argmax(1)
        return np.where((points[i[:, 0]] == queries).all(1), labels[i[:, 0]], vote)
