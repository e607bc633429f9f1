- label: wrong
  note: "A last feature that is 1 in all of several examples is taken for a bias, and its row of W is not penalised."
  witness: |
    svm_loss(np.array([[0., 0.], [2., 0.]]), np.array([[3., 1.], [4., 1.]]), np.array([0, 0]), 1.0)[0]  # expected: 4.0
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        dS = (margins > 0).astype(float)
        dS[rows, y] = -dS.sum(1)
        decayed = W.copy()
        if min(X.shape) > 1 and (X[:, -1] == 1).all():
            decayed[-1] = 0
        return float(margins.sum() / N + reg * (decayed ** 2).sum()), X.T @ dS / N + 2 * reg * decayed
