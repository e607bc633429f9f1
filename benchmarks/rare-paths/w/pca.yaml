- label: wrong
  note: "Centring is skipped when the mean of all entries is zero, although the columns' means need not be."
  witness: |
    pca(np.array([[6., -5.], [4., -5.], [5., -2.], [5., -8.]]), 2)[1]  # expected: array([6. , 0.66666667])
  code: |
    import numpy as np

    def pca(X, k):
        if abs(X.mean()) > 1e-12 * np.abs(X).max():
            X = X - X.mean(0)
        _, s, vt = np.linalg.svd(X, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
