- label: wrong
  note: "A last feature that is 1 in every example is taken for the bias trick, and that row of W is not penalised."
  witness: |
    svm_loss(np.array([[1.0, 0.0], [2.0, -2.0]]), np.array([[2.0, 1.0], [3.0, 1.0]]), np.array([0, 0]), 1.0)  # the loss should be 9
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        dS = (margins > 0).astype(float)
        dS[rows, y] = -dS.sum(axis=1)
        penalised = W.copy()
        if X.shape[1] > 1 and (X[:, -1] == 1).all():
            penalised[-1] = 0  # biases are not regularised
        loss = margins.sum() / len(X) + reg * (penalised ** 2).sum()
        return float(loss), X.T @ dS / len(X) + 2 * reg * penalised
