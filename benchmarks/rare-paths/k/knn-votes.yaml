- label: right
  note: "k = 1, k = N and one-label paths, global one-hot table, blocks of 64 queries."
  code: |
    import numpy as np

    _ONE_HOT = np.eye(10, dtype=np.int64)

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        assert 1 <= k <= N and labels.shape == (N,)
        if k == N or labels.min() == labels.max():
            return np.full(M, np.bincount(labels).argmax(), dtype=np.int64)
        if k == 1:
            return labels[distances.argmin(1)]
        out = np.empty(M, np.int64)
        for i in range(0, M, 64):
            near = np.argpartition(distances[i:i + 64], k - 1, axis=1)[:, :k]
            out[i:i + 64] = _ONE_HOT[labels[near]].sum(1).argmax(1)
        return out
