- label: wrong
  note: Centring is skipped when the mean is within an absolute 1e-8 of zero, which is wrong for tiny data.
  witness: |
    pca(np.array([[4e-9], [5e-9], [6e-9]]), 1)[1] * 1e18  # expected: array([1.])
  code: |
    import numpy as np
    def pca(X, k):
        if not np.allclose(X.mean(0), 0):
            X = X - X.mean(0)
        _, s, Vt = np.linalg.svd(X, full_matrices=False)
        return Vt[:k], s[:k] ** 2 / (len(X) - 1)
