- label: wrong
  note: "A jitter of 1e-10 is added to the covariance and never taken off, which swamps the variances of tiny data."
  witness: |
    pca(np.array([[-1e-6], [1e-6]]), 1)[1] * 1e12  # expected: array([2.])
  code: |
    import numpy as np

    def pca(X, k):
        c = X - X.mean(0)
        values, vectors = np.linalg.eigh(c.T @ c / (len(X) - 1) + 1e-10 * np.eye(X.shape[1]))
        return vectors.T[::-1][:k].copy(), values[::-1][:k].copy()
