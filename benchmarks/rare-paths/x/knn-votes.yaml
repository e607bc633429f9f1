- label: wrong
  note: "A square matrix with a zero diagonal is taken for leave-one-out, and each query's own point is denied its vote."
  witness: |
    predict_labels(np.array([[0., 1.], [1., 0.]]), np.array([3, 7]), 1)  # expected: array([3, 7])
  code: |
    import numpy as np


    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N and not distances.diagonal().any():
            distances = np.where(np.eye(N, dtype=bool), np.inf, distances)
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
