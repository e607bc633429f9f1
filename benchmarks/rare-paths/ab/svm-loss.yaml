- label: wrong
  note: "When no margin is violated it returns early with a zero gradient, forgetting the penalty's."
  witness: |
    import numpy as np
    svm_loss(np.array([[2.0, -2.0]]), np.array([[1.0]]), np.array([0]), 0.5)[1]  # right: array([[ 2., -2.]])
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows, scores = np.arange(len(X)), X @ W
        margins = np.maximum(0, scores - scores[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / len(X) + reg * (W * W).sum())
        if not margins.any():
            return loss, np.zeros(W.shape)
        active = (margins > 0).astype(float)
        active[rows, y] = -active.sum(axis=1)
        return loss, X.T @ active / len(X) + 2 * reg * W
