- label: wrong
  note: "The true class is removed by its score rather than its index, so any class that ties with it exactly is dropped too."
  witness: |
    svm_loss(np.array([[2., 2., 0.]]), np.array([[1.]]), np.array([0]), 0.0)  # expected: (1.0, array([[-1., 1., 0.]]))
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        gap = S - S[rows, y][:, None]
        active = (gap > -1) & (gap != 0)
        loss = ((gap + 1) * active).sum() / N + reg * (W * W).sum()
        dS = active.astype(np.float64)
        dS[rows, y] = -active.sum(1)
        return float(loss), X.T @ dS / N + 2 * reg * W
