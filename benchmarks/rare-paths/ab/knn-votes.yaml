- label: wrong
  note: "A square matrix with a zero diagonal is taken for the training set against itself, and each point is kept from voting for itself."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0, 4.0], [1.0, 0.0, 3.0], [4.0, 3.0, 0.0]]), np.array([1, 2, 3]), 1)  # right: array([1, 2, 3])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N and not np.diagonal(distances).any():  # leave one out
            distances = np.where(np.eye(N, dtype=bool), np.inf, distances)
        votes = labels[np.argsort(distances, axis=1)[:, :k]]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
