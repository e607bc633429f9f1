- label: wrong
  note: "Centring is skipped when the mean of all the entries is 0, though the columns' own means may not be."
  witness: |
    import numpy as np
    X = np.array([[1.0, 0.0], [-1.0, 0.0], [0.0, 3.0], [0.0, -3.0]]) + np.array([5.0, -5.0])
    pca(X, 2)[1].tolist()  # right: [6.0, 0.66667]
  code: |
    import numpy as np

    def pca(X, k):
        if abs(X.mean()) > 1e-12 * np.abs(X).max():
            X = X - X.mean(0)
        _, s, Vt = np.linalg.svd(X, full_matrices=False)
        return Vt[:k], s[:k] ** 2 / (len(X) - 1)
