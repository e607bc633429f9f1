- label: wrong
  note: "A last feature of all ones is taken for the bias trick, and its row of W is left out of the penalty."
  witness: |
    svm_loss(np.array([[1., 0.], [2., -2.]]), np.array([[2., 1.], [3., 1.]]), np.array([0, 0]), 1.0)[0]  # expected: 9.0
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N, rows, S = len(X), np.arange(len(X)), X @ W
        margin = np.maximum(0, S - S[rows, y][:, None] + 1)
        margin[rows, y] = 0
        dS = (margin > 0).astype(float)
        dS[rows, y] = -dS.sum(1)
        decayed = W.copy()
        if (X[:, -1] == 1).all():
            decayed[-1] = 0
        return float(margin.sum() / N + reg * (decayed ** 2).sum()), X.T @ dS / N + 2 * reg * decayed
