- label: wrong
  note: Marks each taken neighbour with the largest distance, 100, so it is taken again when a real neighbour lies at 100.
  witness: |
    predict_labels(np.array([[1., 2., 100.]]), np.array([7, 3, 3]), 3)  # expected: array([3])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        d = distances.copy()
        rows = np.arange(len(d))
        votes = np.zeros((len(d), 10), dtype=int)
        for _ in range(k):
            j = d.argmin(1)
            votes[rows, labels[j]] += 1
            d[rows, j] = 100
        return votes.argmax(1)
