- label: wrong
  note: "When no margin is violated, returns a zero gradient without the penalty's."
  witness: |
    svm_loss(np.array([[3.,0]]),np.ones((1,1)),np.array([0]),1.)  # expected: dW 6, 0
  code: |
    import numpy as np
    def svm_loss(W, X, y, reg):
        S, i = X @ W, np.arange(len(X))
        m = np.maximum(0, S - S[i, y][:, None] + 1)
        m[i, y] = 0
        loss = float(m.sum() / len(X) + reg * (W * W).sum())
        if not m.any():
            return loss, np.zeros(W.shape)
        g = (m > 0) * 1.0
        g[i, y] = -g.sum(1)
        return loss, X.T @ g / len(X) + 2 * reg * W
