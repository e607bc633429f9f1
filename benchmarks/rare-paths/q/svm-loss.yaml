- label: wrong
  note: "When no margin is violated it returns a zero gradient, forgetting the penalty's."
  witness: |
    svm_loss(np.array([[2., -2.]]), np.array([[1.]]), np.array([0]), 0.5)  # expected: (4.0, array([[ 2., -2.]]))
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows, S = np.arange(N), X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        loss = float(m.sum() / N + reg * (W * W).sum())
        if not m.any():
            return loss, np.zeros(W.shape)
        d = (m > 0).astype(float)
        d[rows, y] = -d.sum(1)
        return loss, X.T @ d / N + 2 * reg * W
