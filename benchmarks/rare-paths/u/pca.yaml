- label: wrong
  note: Skips centring when the mean is under 1e-7, which matters for data on a tiny scale.
  witness: |
    abs(pca(np.array([[5., 6.], [3., 6.], [4., 6.1]]) * 1e-8, 1)[0]).round(2)  # expected: array([[1., 0.]])
  code: |
    import numpy as np

    def pca(X, k):
        mean = X.mean(0)
        if np.abs(mean).max() > 1e-7:
            X = X - mean
        _, s, vt = np.linalg.svd(X, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
