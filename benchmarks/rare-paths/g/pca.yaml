- label: wrong
  note: "Standardises the columns when their spreads differ more than a thousandfold, and so analyses the correlation matrix."
  witness: |
    import numpy as np
    pca(np.array([[5000.0, 0.0], [-5000.0, 0.0], [0.0, 1.0], [0.0, -1.0]]), 2)[1]
  code: |
    import numpy as np

    def pca(X, k):
        centred = X - X.mean(axis=0)
        spread = centred.std(axis=0, ddof=1)
        if spread.max() > 1000 * spread.min() > 0:  # mixed units: one column would swamp the rest
            centred = centred / spread
        _, s, Vt = np.linalg.svd(centred, full_matrices=False)
        return Vt[:k], s[:k] ** 2 / (len(X) - 1)
