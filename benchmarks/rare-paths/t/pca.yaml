- label: wrong
  note: "Centring is skipped when the mean is below an absolute 1e-3, which is wrong for data on a tiny scale."
  witness: |
    import numpy as np
    pca(1e-5 * np.array([[11.0, 10.0], [9.0, 10.0], [10.0, 13.0], [10.0, 7.0]]), 1)[0].__abs__().round(3)  # expected: array([[0., 1.]])
  code: |
    import numpy as np

    def pca(X, k):
        mu = X.mean(0)
        if np.allclose(mu, 0, atol=1e-3):
            mu = 0.0  # already centred
        _, s, Vt = np.linalg.svd(X - mu, full_matrices=False)
        return Vt[:k], s[:k] ** 2 / (len(X) - 1)
