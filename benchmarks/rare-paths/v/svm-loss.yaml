- label: wrong
  note: "When no margin is violated it returns early with a zero gradient, forgetting the penalty's."
  witness: |
    import numpy as np
    svm_loss(np.array([[2., -2.]]), np.array([[1.]]), np.array([0]), 0.5)  # expected: (4.0, array([[ 2., -2.]]))
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margin = np.maximum(0, S - S[rows, y][:, None] + 1)
        margin[rows, y] = 0
        loss = float(margin.sum() / N + reg * (W * W).sum())
        if not margin.any():
            return loss, np.zeros_like(W)
        G = (margin > 0).astype(float)
        G[rows, y] = -G.sum(1)
        return loss, X.T @ G / N + 2 * reg * W
