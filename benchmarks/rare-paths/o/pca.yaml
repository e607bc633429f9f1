- label: wrong
  note: "Skips centring when allclose says the mean is 0, which fires on tiny data."
  witness: |
    pca(np.array([[1.],[2.],[3.]])*1e-7,1)[1]  # expected: 1e-14
  code: |
    import numpy as np
    def pca(X, k):
        mu = X.mean(0)
        Z = X if np.allclose(mu, 0, atol=1e-6) else X - mu
        _, s, V = np.linalg.svd(Z, full_matrices=False)
        return V[:k], s[:k] ** 2 / (len(X) - 1)
