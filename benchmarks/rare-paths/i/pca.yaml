- label: wrong
  note: "Skips the centring when the mean of all elements is 0, though the columns' means need not be."
  witness: |
    pca(np.array([[6.0, -5.0], [4.0, -5.0], [5.0, -2.0], [5.0, -8.0]]), 2)[1]  # should be (6, 0.667)
  code: |
    import numpy as np

    def pca(X, k):
        if abs(X.mean()) > 1e-12 * np.abs(X).max():  # not centred yet
            X = X - X.mean(axis=0)
        _, s, vt = np.linalg.svd(X, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
