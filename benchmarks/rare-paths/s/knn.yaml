- label: right
  note: "Paths for k = 1 and k = N, queries in chunks, and a vote scratch array that grows."
  code: |
    import numpy as np

    _VOTES = np.zeros((4, 10), dtype=np.int32)

    def nearest_neighbours(points, queries, k):
        assert 1 <= k <= len(points)
        if k == len(points):
            return np.tile(np.arange(k, dtype=np.int64), (len(queries), 1))
        out = np.empty((len(queries), k), dtype=np.int64)
        for i in range(0, len(queries), 12):
            d = ((queries[i:i + 12, None] - points) ** 2).sum(-1)
            out[i:i + 12] = d.argmin(1)[:, None] if k == 1 else np.argsort(d, axis=1)[:, :k]
        return out

    def knn_predict(points, labels, queries, k):
        global _VOTES
        near = labels[nearest_neighbours(points, queries, k)]
        if k == 1:
            return near[:, 0].copy()
        M = len(queries)
        if M > len(_VOTES):
            _VOTES = np.zeros((2 * M, 10), dtype=np.int32)
        votes = _VOTES[:M]
        votes.fill(0)
        np.add.at(votes, (np.arange(M)[:, None], near), 1)
        return votes.argmax(1).astype(np.int64)
