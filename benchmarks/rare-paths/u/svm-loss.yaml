- label: wrong
  note: Finds the true class by comparing scores, so another class with exactly the same score is left out too.
  witness: |
    svm_loss(np.zeros((1, 3)), np.array([[1.]]), np.array([0]), 0.0)  # expected: (2.0, array([[-2., 1., 1.]]))
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        S = X @ W
        rows = np.arange(len(X))
        true = S[rows, y][:, None]
        margins = np.maximum(0, S - true + 1)
        margins[S == true] = 0
        d = (margins > 0).astype(float)
        d[rows, y] = -d.sum(1)
        return float(margins.sum() / len(X) + reg * (W * W).sum()), X.T @ d / len(X) + 2 * reg * W
