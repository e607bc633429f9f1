- label: wrong
  note: "A square matrix with a zero diagonal is taken for leave-one-out, and each query's nearest point loses its vote."
  witness: |
    predict_labels(np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([3, 7]), 1)  # should be [3, 7]
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N and k < N and not distances.diagonal().any():
            distances = distances.copy()
            np.fill_diagonal(distances, np.inf)  # a point does not vote for itself
        votes = labels[np.argsort(distances, axis=1)[:, :k]]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
