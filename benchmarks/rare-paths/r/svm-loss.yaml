- label: wrong
  note: "A margin counts as violated only above 1e-6, so a term just past the hinge loses its whole gradient."
  witness: |
    svm_loss(np.array([[1.0, 5e-7]]), np.array([[1.0]]), np.array([0]), 0.0)[1]  # expected: array([[-1., 1.]])
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows, S = np.arange(len(X)), X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        active = (margins > 1e-6).astype(float)
        active[rows, y] = -active.sum(1)
        return float(margins.sum() / len(X) + reg * (W * W).sum()), X.T @ active / len(X) + 2 * reg * W
