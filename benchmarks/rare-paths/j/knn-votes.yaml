- label: wrong
  note: "A point at distance exactly 0 decides the label alone, instead of casting one vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0, 2.0]]), np.array([7, 3, 3]), 3)
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        nearest = np.argsort(distances, axis=1)[:, :k]
        votes = (labels[nearest][:, :, None] == np.arange(10)).sum(1)
        winners = votes.argmax(1)
        winners = np.where(distances.min(1) == 0, labels[nearest[:, 0]], winners)
        return winners.astype(np.int64)
