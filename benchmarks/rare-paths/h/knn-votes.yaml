- label: wrong
  note: "A query at distance exactly 0 from a point takes that point's label without a vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0, 2.0]]), np.array([7, 3, 3]), 3)
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        near = np.argpartition(distances, k - 1, axis=1)[:, :k]
        votes = (labels[near][:, :, None] == np.arange(10)).sum(1)
        exact = distances.min(1) == 0  # the query is a training point
        return np.where(exact, labels[distances.argmin(1)], votes.argmax(1)).astype(np.int64)
