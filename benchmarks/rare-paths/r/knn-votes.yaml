- label: wrong
  note: "A used neighbour is struck out with the distance 100, so it is picked again when the last neighbour is exactly 100 away."
  witness: |
    predict_labels(np.array([[1.0, 2.0, 100.0]]), np.array([7, 3, 3]), 3)  # expected: array([3])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        d, rows = distances.copy(), np.arange(len(distances))
        votes = np.zeros((len(d), 10), dtype=np.int64)
        for _ in range(k):
            j = d.argmin(1)
            votes[rows, labels[j]] += 1
            d[rows, j] = 100.0
        return votes.argmax(1)
