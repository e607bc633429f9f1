- label: wrong
  note: "A point at distance exactly 0 decides the label alone, whatever the other neighbours vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0, 2.0]]), np.array([7, 3, 3]), 3)
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        winners = (near[:, :, None] == np.arange(10)).sum(1).argmax(1)
        winners = np.where(distances.min(1) == 0, near[:, 0], winners)
        return winners.astype(np.int64)
