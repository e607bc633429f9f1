- label: wrong
  note: The true class is excluded by its margin being exactly 1, which also drops any class whose score ties with it.
  witness: |
    svm_loss(np.zeros((1, 3)), np.ones((1, 1)), np.array([0]), 0.0)  # expected: (2.0, array([[-2., 1., 1.]]))
  code: |
    import numpy as np
    def svm_loss(W, X, y, reg):
        N = len(X)
        S = X @ W
        m = np.maximum(0, S - S[np.arange(N), y][:, None] + 1)
        m[m == 1] = 0
        G = (m > 0).astype(float)
        G[np.arange(N), y] = -G.sum(1)
        return float(m.sum() / N + reg * (W * W).sum()), X.T @ G / N + 2 * reg * W
