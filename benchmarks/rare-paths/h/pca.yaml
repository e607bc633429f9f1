- label: wrong
  note: "Standardises the columns when their scales differ by more than 1000, and so gives the components of the correlation matrix."
  witness: |
    import numpy as np
    pca(np.array([[5000.0, 1.0], [-5000.0, 0.0], [0.0, -1.0]]), 1)[1]
  code: |
    import numpy as np

    def pca(X, k):
        Z = X - X.mean(0)
        std = Z.std(0, ddof=1)
        if std.min() > 0 and std.max() > 1e3 * std.min():  # badly scaled: precondition
            Z = Z / std
        _, s, vt = np.linalg.svd(Z, full_matrices=False)
        return vt[:k], s[:k] ** 2 / (len(X) - 1)
