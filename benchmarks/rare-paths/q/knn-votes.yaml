- label: wrong
  note: "Distance and label are packed into one sort key with six decimals, so closer distances are ranked by label."
  witness: |
    predict_labels(np.array([[1e-7, 8e-7, 5.]]), np.array([7, 3, 1]), 1)  # expected: array([7])
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        keys = (distances * 1e6).astype(np.int64) * 10 + labels
        near = np.sort(keys, axis=1)[:, :k] % 10
        return (near[:, :, None] == np.arange(10)).sum(1).argmax(1).astype(np.int64)
