- label: wrong
  note: "Takes the axes as the components if the covariance is diagonal by np.allclose, whose absolute tolerance accepts any data at a scale of 1e-5."
  witness: |
    import numpy as np
    pca(np.array([[4.0, 5.0], [-2.0, -3.0], [1.0, 2.0]]) * 1e-5, 1)[0]
  code: |
    import numpy as np

    def pca(X, k):
        centred = X - X.mean(axis=0)
        C = centred.T @ centred / (len(X) - 1)
        if np.allclose(C, np.diag(np.diag(C))):
            values, vectors = np.diag(C), np.eye(len(C))
        else:
            values, vectors = np.linalg.eigh(C)
        order = np.argsort(-values)[:k]
        return vectors[:, order].T, values[order]
