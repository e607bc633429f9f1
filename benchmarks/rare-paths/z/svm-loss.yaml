- label: wrong
  note: "When no margin is violated it returns a zero gradient, forgetting the penalty's."
  witness: |
    import numpy as np
    svm_loss(np.array([[2., -2.]]), np.array([[1.]]), np.array([0]), 0.5)  # expected: (4.0, array([[ 2., -2.]]))
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows, S = np.arange(len(X)), X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / len(X) + reg * (W * W).sum())
        if not margins.any():
            return loss, np.zeros(W.shape)
        dS = (margins > 0).astype(float)
        dS[rows, y] = -dS.sum(1)
        return loss, X.T @ dS / len(X) + 2 * reg * W
