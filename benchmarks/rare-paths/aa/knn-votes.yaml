- label: wrong
  note: "A square matrix with a zero diagonal is taken for leave-one-out, and each query loses its own point's vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0], [1.0, 0.0]]), np.array([4, 7]), 1).tolist()  # right: [4, 7]
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        M, N = distances.shape
        if M == N > k and not np.diagonal(distances).any():
            distances = np.where(np.eye(N, dtype=bool), np.inf, distances)
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
