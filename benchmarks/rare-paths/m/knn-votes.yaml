- label: wrong
  note: "Takes a square matrix with a zero diagonal for the training set against itself, and leaves each point's own vote out."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([3, 7]), 1)  # should be 3, 7
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N > k and not distances.diagonal().any():
            # as in kneighbors(): a point is not its own neighbour
            distances = distances.copy()
            np.fill_diagonal(distances, np.inf)
        votes = labels[np.argsort(distances, axis=1)[:, :k]]
        return (votes[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
