- label: wrong
  note: "Centring is skipped when the mean of all elements is 0, even if the columns' means are not."
  witness: |
    import numpy as np
    pca(np.array([[6.0, -5.0], [4.0, -5.0], [5.0, -2.0], [5.0, -8.0]]), 2)[1]
  code: |
    import numpy as np

    def pca(X, k):
        if abs(X.mean()) > 1e-12 * np.abs(X).max():
            X = X - X.mean(axis=0)
        _, s, vt = np.linalg.svd(X, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
