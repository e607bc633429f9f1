- label: wrong
  note: Zeroes variances below an absolute 1e-10 as noise, wrong for data on a tiny scale.
  witness: |
    pca(np.array([[1.],[-1.]])*1e-6,1)
  code: |
    import numpy as np

    def pca(X, k):
        c = X - X.mean(0)
        v, u = np.linalg.eigh(c.T @ c / (len(X) - 1))
        v[v < 1e-10] = 0
        return u.T[::-1][:k].copy(), v[::-1][:k].copy()
