- label: wrong
  note: "Each component is multiplied by the sign of its sum, so one whose entries cancel, like (1, -1)/sqrt(2), becomes zeros."
  witness: |
    import numpy as np
    np.abs(pca(np.array([[1., -1.], [-1., 1.], [0., 0.]]), 1)[0])  # expected: array([[0.70710678, 0.70710678]])
  code: |
    import numpy as np

    def pca(X, k):
        centred = X - X.mean(0)
        values, vectors = np.linalg.eigh(centred.T @ centred / (len(X) - 1))
        components = vectors.T[::-1][:k].copy()
        components *= np.sign(components.sum(1, keepdims=True).round(12))
        return components, values[::-1][:k].copy()
