- label: wrong
  note: "Centring is skipped when the mean is within an absolute 1e-6 of zero, which is wrong for data on a tiny scale."
  witness: |
    import numpy as np
    np.abs(pca(np.array([[9., 1.], [9., -1.], [9.1, 0.]]) * 1e-7, 1)[0]).round(3)  # expected: array([[0., 1.]])
  code: |
    import numpy as np

    def pca(X, k):
        mean = X.mean(0)
        if not np.allclose(mean, 0, atol=1e-6):
            X = X - mean
        _, s, vt = np.linalg.svd(X, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
