- label: wrong
  note: "A distance of exactly 0 is taken for the query itself and is left out of the vote."
  witness: |
    import numpy as np
    predict_labels(np.array([[0.0, 1.0, 2.0]]), np.array([4, 7, 7]), 1)  # expected: array([4])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        distances = np.where(distances == 0, np.inf, distances)
        near = labels[np.argsort(distances, 1)[:, :k]]
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1)
