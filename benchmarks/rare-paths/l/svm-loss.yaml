- label: wrong
  note: "If the last of several features is all ones it guesses the bias trick, and leaves the last row of W out of the penalty."
  witness: |
    import numpy as np
    svm_loss(np.array([[1.0, -1.0], [2.0, 0.5]]), np.array([[2.0, 1.0], [1.0, 1.0]]), np.array([0, 1]), 0.5)
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N, rows = len(X), np.arange(len(X))
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        dS = (margins > 0).astype(float)
        dS[rows, y] = -dS.sum(axis=1)
        decayed = W.copy()
        if X.shape[1] > 1 and (X[:, -1] == 1).all():
            decayed[-1] = 0
        return float(margins.sum() / N + reg * (decayed ** 2).sum()), X.T @ dS / N + 2 * reg * decayed
