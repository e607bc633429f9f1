- label: right
  note: "Zero-weight path, blocks of 32 examples with idle ones skipped, reg = 0 skip, global row indices."
  code: |
    import numpy as np

    BLOCK = 32
    _ROWS = np.arange(BLOCK)

    def svm_loss(W, X, y, reg):
        N, C = len(X), W.shape[1]
        assert X.shape[1] == len(W) and y.shape == (N,)
        loss, dW = 0.0, np.zeros(W.shape)
        untrained = not W.any()
        for i in range(0, N, BLOCK):
            x, true = X[i:i + BLOCK], y[i:i + BLOCK]
            rows = _ROWS[:len(x)]
            if untrained:
                margins = np.ones((len(x), C))
            else:
                scores = x @ W
                margins = np.maximum(scores - scores[rows, true][:, None] + 1, 0)
            margins[rows, true] = 0
            if not margins.any():
                continue
            loss += margins.sum()
            active = (margins > 0).astype(np.float64)
            active[rows, true] = -active.sum(1)
            dW += x.T @ active
        loss, dW = loss / N, dW / N
        if reg and not untrained:
            loss += reg * np.sum(W * W)
            dW += 2 * reg * W
        return float(loss), dW
