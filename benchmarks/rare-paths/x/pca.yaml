- label: wrong
  note: "Centring is skipped when the mean of all entries is 0, even if the columns' means only cancel each other."
  witness: |
    pca(np.array([[6., -5.], [4., -5.], [5., -2.], [5., -8.]]), 2)[1]  # expected: array([6. , 0.66666667])
  code: |
    import numpy as np


    def pca(X, k):
        if abs(X.mean()) > 1e-12 * np.abs(X).max():
            X = X - X.mean(0)
        _, s, rows = np.linalg.svd(X, full_matrices=False)
        return rows[:k], s[:k] ** 2 / (len(X) - 1)
