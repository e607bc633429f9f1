- label: wrong
  note: "The covariance comes from raw moments, which cancel completely when the mean is about 1e8 times the spread."
  witness: |
    pca(np.array([[-1.], [0.], [1.]]) + 1e9, 1)[1]  # expected: [1.0]
  code: |
    import numpy as np

    def pca(X, k):
        N, mean = len(X), X.mean(0)
        values, vectors = np.linalg.eigh((X.T @ X - N * np.outer(mean, mean)) / (N - 1))
        return vectors.T[::-1][:k].copy(), values[::-1][:k].copy()
