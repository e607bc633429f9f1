- label: wrong
  note: "A point at distance exactly 0 decides the label outright instead of casting one vote."
  witness: |
    predict_labels(np.array([[0., 1., 2.]]), np.array([7, 3, 3]), 3)  # expected: array([3])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        out = (near[:, :, None] == np.arange(10)).sum(1).argmax(1)
        return np.where(distances.min(1) == 0, near[:, 0], out).astype(np.int64)
