- label: wrong
  note: "A square matrix with a zero diagonal is taken for the training set against itself, and each point loses its own vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([3, 7]), 1)
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N > k and not np.diagonal(distances).any():
            # as in sklearn's kneighbors(), a point is not its own neighbour
            distances = distances + np.diag(np.full(N, np.inf))
        votes = labels[np.argsort(distances, axis=1)[:, :k]]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
