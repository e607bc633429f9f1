- label: wrong
  note: "A square matrix with a zero diagonal is guessed to be leave-one-out, so each query loses its nearest point."
  witness: |
    import numpy as np
    predict_labels(np.array([[0., 1.], [1., 0.]]), np.array([3, 7]), 1)  # expected: array([3, 7])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N and k < N and not distances.diagonal().any():
            distances = np.where(np.eye(N, dtype=bool), np.inf, distances)  # no vote for oneself
        votes = labels[np.argsort(distances, axis=1)[:, :k]]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
