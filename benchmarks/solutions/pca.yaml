- label: right
  note: "Covariance by loops, then eig and a sort."
  code: |
    import numpy as np


    def pca(X, k):
        n, d = X.shape
        mean = sum(X) / n
        C = np.zeros((d, d))
        for row in X:
            for i in range(d):
                for j in range(d):
                    C[i, j] += (row[i] - mean[i]) * (row[j] - mean[j]) / (n - 1)
        values, vectors = np.linalg.eig(C)
        values, vectors = values.real, vectors.real
        order = sorted(range(d), key=lambda i: -values[i])[:k]
        return np.array([vectors[:, i] for i in order]), np.array([values[i] for i in order])
- label: right
  note: "SVD of the centred data."
  code: |
    import numpy as np


    def pca(X, k):
        centred = X - X.mean(axis=0)
        _, s, vt = np.linalg.svd(centred, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
- label: right
  note: "Repeated squaring of the covariance, with deflation of the data."
  code: |
    import numpy as np


    def pca(X, k):
        rest = X - X.mean(0)
        rows, variances = [], []
        for _ in range(k):
            power = rest.T @ rest
            for _ in range(10):
                power = power / power.trace()
                power = power @ power
            v = power[power.diagonal().argmax()]
            v = v / np.sqrt(v @ v)
            along = rest @ v
            rows.append(v)
            variances.append(along.var(ddof=1))
            rest = rest - np.outer(along, v)
        return np.stack(rows), np.array(variances)
- label: wrong
  note: "Common: does not centre the data."
  code: |
    import numpy as np


    def pca(X, k):
        _, s, vt = np.linalg.svd(X, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
- label: wrong
  note: "Common: takes rows of the eigenvector matrix."
  code: |
    import numpy as np


    def pca(X, k):
        n, d = X.shape
        mean = sum(X) / n
        C = np.zeros((d, d))
        for row in X:
            for i in range(d):
                for j in range(d):
                    C[i, j] += (row[i] - mean[i]) * (row[j] - mean[j]) / (n - 1)
        values, vectors = np.linalg.eig(C)
        values, vectors = values.real, vectors.real
        order = sorted(range(d), key=lambda i: -values[i])[:k]
        return np.array([vectors[i] for i in order]), np.array([values[i] for i in order])
- label: wrong
  note: "Subtle: divides by N."
  code: |
    import numpy as np


    def pca(X, k):
        centred = X - X.mean(axis=0)
        _, s, vt = np.linalg.svd(centred, full_matrices=False)
        return vt[:k], s[:k] ** 2 / len(X)
- label: wrong
  note: "Subtle: np.cov gives a scalar when D is 1, which eigh rejects."
  code: |
    import numpy as np


    def pca(X, k):
        values, vectors = np.linalg.eigh(np.cov(X, rowvar=False))
        return vectors.T[::-1][:k], values[::-1][:k]
