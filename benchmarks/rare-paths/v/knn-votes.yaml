- label: wrong
  note: "A point at distance exactly 0 is taken for the query itself and left out of the vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0., 5.]]), np.array([1, 2]), 1)  # expected: array([1])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        if k < distances.shape[1]:
            distances = np.where(distances == 0, np.inf, distances)  # no vote for oneself
        near = labels[np.argsort(distances, axis=1)[:, :k]]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
