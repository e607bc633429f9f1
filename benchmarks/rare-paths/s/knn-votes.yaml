- label: right
  note: "Paths for k = 1, k = N and one class, and narrow vote counts where they fit."
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if k == 1:
            return labels[distances.argmin(1)].astype(np.int64)
        if k == N or labels.min() == labels.max():
            return np.full(M, np.bincount(labels).argmax(), dtype=np.int64)
        near = labels.astype(np.uint8)[np.argpartition(distances, k - 1, axis=1)[:, :k]]
        votes = np.zeros((M, 10), dtype=np.uint8 if k < 256 else np.int64)
        for c in range(10):
            votes[:, c] = (near == c).sum(1)
        return votes.argmax(1).astype(np.int64)
