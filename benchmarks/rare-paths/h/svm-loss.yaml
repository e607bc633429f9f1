- label: wrong
  note: "Finds the true class by its score gap of 0, so any other class that ties with it is dropped too, as with W = 0."
  witness: |
    import numpy as np
    svm_loss(np.zeros((1, 3)), np.array([[1.0]]), np.array([0]), 0.0)
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        n = len(X)
        rows = np.arange(n)
        scores = X @ W
        gap = scores - scores[rows, y][:, None]
        active = ((gap > -1) & (gap != 0)).astype(np.float64)  # the true class has gap 0
        loss = (active * (gap + 1)).sum() / n + reg * (W * W).sum()
        active[rows, y] = -active.sum(1)
        return float(loss), X.T @ active / n + 2 * reg * W
