- label: wrong
  note: "Each component is multiplied by the sign of its first entry to make it unique, which zeroes a component whose first entry is exactly 0."
  witness: |
    import numpy as np
    np.abs(pca(np.array([[1.0, 0.0], [-1.0, 0.0], [0.0, 3.0], [0.0, -3.0]]), 1)[0])  # right: array([[0., 1.]])
  code: |
    import numpy as np

    def pca(X, k):
        _, s, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
        components = Vt[:k] * np.sign(Vt[:k, :1])
        return components, s[:k] ** 2 / (len(X) - 1)
