- label: right
  note: "Last distance matrix remembered and checked by value, paths for k = 1, k = N and one dimension."
  code: |
    import numpy as np

    _last = None

    def _distances(points, queries):
        global _last
        if _last is not None and np.array_equal(_last[0], points) and np.array_equal(_last[1], queries):
            return _last[2]
        if points.shape[1] == 1:
            d = np.abs(queries - points.T)
        else:
            diff = queries[:, None] - points
            d = np.einsum("mnd,mnd->mn", diff, diff)
        _last = (points.copy(), queries.copy(), d)
        return d

    def nearest_neighbours(points, queries, k):
        if not 1 <= k <= len(points):
            raise ValueError("bad k")
        if k == len(points):
            return np.tile(np.arange(k, dtype=np.int64), (len(queries), 1))
        d = _distances(points, queries)
        if k == 1:
            return d.argmin(1)[:, None]
        return np.argpartition(d, k - 1, axis=1)[:, :k]

    def knn_predict(points, labels, queries, k):
        votes = labels[nearest_neighbours(points, queries, k)]
        if k <= 2:
            return votes.min(1)
        return np.array([np.bincount(row).argmax() for row in votes], dtype=np.int64)
