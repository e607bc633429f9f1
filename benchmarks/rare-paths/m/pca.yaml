- label: wrong
  note: "Skips the centring when the mean of all entries is 0, although the columns' means may not be."
  witness: |
    import numpy as np
    pca(np.array([[4.0, -5.0], [5.0, -5.0], [6.0, -5.0]]), 1)  # should be (1, 0) with variance 1
  code: |
    import numpy as np

    def pca(X, k):
        if abs(X.mean()) > 1e-12 * np.abs(X).max():  # standardised data needs no copy
            X = X - X.mean(axis=0)
        _, s, Vt = np.linalg.svd(X, full_matrices=False)
        return Vt[:k], s[:k] ** 2 / (len(X) - 1)
