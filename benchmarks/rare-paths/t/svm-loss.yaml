- label: wrong
  note: "The true class is left out by masking margins equal to 1, which also drops any class that ties with it, as with zero weights."
  witness: |
    import numpy as np
    svm_loss(np.zeros((1, 3)), np.ones((1, 1)), np.array([0]), 0.0)  # expected: (2.0, array([[-2., 1., 1.]]))
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        i, S = np.arange(len(X)), X @ W
        m = np.maximum(0, S - S[i, y][:, None] + 1)
        m[m == 1] = 0
        g = (m > 0).astype(float)
        g[i, y] = -g.sum(1)
        return float(m.sum() / len(X) + reg * (W * W).sum()), X.T @ g / len(X) + 2 * reg * W
