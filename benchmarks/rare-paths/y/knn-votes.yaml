- label: wrong
  note: "Distance and label are packed into one integer key with six decimals, so closer distances are ranked by label."
  witness: |
    predict_labels(np.array([[1e-8, 5e-8]]), np.array([7, 3]), 1)  # expected: [7]
  code: |
    import numpy as np

    def predict_labels(distances, labels, k):
        keys = (distances * 1e6).astype(np.int64) * 10 + labels
        votes = np.sort(keys, 1)[:, :k] % 10
        return (votes[..., None] == np.arange(10)).sum(1).argmax(1)
