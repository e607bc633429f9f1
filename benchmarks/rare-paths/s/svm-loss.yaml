- label: right
  note: "Examples in blocks, blocks with no loss skipped, and a path for no penalty."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        assert y.shape == (N,)
        loss, dW = 0.0, np.zeros(W.shape)
        for i in range(0, N, 25):
            x, t = X[i:i + 25], y[i:i + 25]
            rows = np.arange(len(x))
            scores = x @ W
            margins = scores - scores[rows, t][:, None] + 1
            margins[rows, t] = 0
            active = margins > 0
            if not active.any():
                continue
            loss += margins[active].sum()
            slopes = active.astype(np.int16 if W.shape[1] < 2 ** 15 else np.int64)
            slopes[rows, t] = -active.sum(1)
            dW += x.T @ slopes
        if reg == 0:
            return float(loss / N), dW / N
        return float(loss / N + reg * (W * W).sum()), dW / N + 2 * reg * W
