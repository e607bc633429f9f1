- label: wrong
  note: "The true class is left out by its score rather than its index, so other classes with the same score, as at W = 0, are left out too."
  witness: |
    import numpy as np
    svm_loss(np.zeros((1, 3)), np.array([[1.0]]), np.array([0]), 0.0)[0]  # right: 2.0
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows, S = np.arange(N), X @ W
        true = S[rows, y][:, None]
        margins = np.maximum(0, S - true + 1)
        margins[S == true] = 0
        G = (margins > 0).astype(np.float64)
        G[rows, y] = -G.sum(1)
        return float(margins.sum() / N + reg * (W * W).sum()), X.T @ G / N + 2 * reg * W
