- label: wrong
  note: When no margin is violated it returns a zero gradient, forgetting the penalty.
  witness: |
    svm_loss(np.array([[2.,-2.]]),np.ones((1,1)),np.array([0]),.5)
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        s, r = X @ W, np.arange(len(X))
        m = np.maximum(0, s - s[r, y][:, None] + 1)
        m[r, y] = 0
        loss = float(m.sum() / len(X) + reg * (W * W).sum())
        if not m.any():
            return loss, np.zeros_like(W)
        g = (m > 0).astype(float)
        g[r, y] = -g.sum(1)
        return loss, X.T @ g / len(X) + 2 * reg * W
