- label: wrong
  note: "Takes a last column of ones in X for the bias trick, and leaves the last row of W out of the penalty."
  witness: |
    import numpy as np
    svm_loss(np.array([[0.0, 0.0], [3.0, 0.0]]), np.array([[2.0, 1.0]]), np.array([0]), 1.0)[0]  # should be 9
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        scores = X @ W
        margins = np.maximum(0, scores - scores[rows, y][:, None] + 1)
        margins[rows, y] = 0
        active = (margins > 0).astype(np.float64)
        active[rows, y] = -active.sum(1)
        decayed = W.copy()
        if X.shape[1] > 1 and (X[:, -1] == 1).all():
            decayed[-1] = 0  # the bias trick: biases are not regularised
        return float(margins.sum() / N + reg * (decayed ** 2).sum()), X.T @ active / N + 2 * reg * decayed
