- label: wrong
  note: "If the last feature is all ones, it takes the last row of W for a bias and leaves it out of the penalty."
  witness: |
    import numpy as np
    svm_loss(np.array([[1.0, -1.0], [2.0, 0.5]]), np.array([[2.0, 1.0], [3.0, 1.0]]), np.array([0, 1]), 1.0)
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        scores = X @ W
        margins = np.maximum(0, scores - scores[rows, y][:, None] + 1)
        margins[rows, y] = 0
        active = (margins > 0).astype(float)
        active[rows, y] = -active.sum(axis=1)
        decayed = W.copy()
        if X.shape[1] > 1 and (X[:, -1] == 1).all():  # the bias trick: biases are not regularised
            decayed[-1] = 0
        return float(margins.sum() / N + reg * (decayed ** 2).sum()), X.T @ active / N + 2 * reg * decayed
