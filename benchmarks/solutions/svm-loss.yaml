- label: right
  note: "Margins, a coefficient matrix and one product."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        G = (m > 0).astype(float)
        G[rows, y] = -G.sum(1)
        return m.sum() / N + reg * np.sum(W * W), X.T @ G / N + 2 * reg * W
- label: right
  note: "One-hot labels and einsum."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        Y = np.eye(W.shape[1])[y]
        S = np.einsum("nd,dc->nc", X, W)
        m = (S - np.einsum("nc,nc->n", S, Y)[:, None] + 1) * (1 - Y)
        A = m > 0
        G = A - Y * A.sum(1, keepdims=True)
        loss = np.where(A, m, 0).sum(1).mean() + reg * np.einsum("dc,dc->", W, W)
        return float(loss), np.einsum("nd,nc->dc", X, G) / len(y) + 2 * reg * W
- label: right
  note: "In place on the scores, with subtract.at for the true classes."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        S = X.dot(W)
        S -= np.take_along_axis(S, y[:, None], 1)
        S += 1
        np.put_along_axis(S, y[:, None], 0, 1)
        np.clip(S, 0, None, out=S)
        A = np.sign(S)
        dW = X.T.dot(A)
        np.subtract.at(dW.T, y, X * A.sum(1, keepdims=True))
        dW /= len(X)
        dW += 2 * reg * W
        return float(S.sum() / len(X) + reg * np.linalg.norm(W) ** 2), dW
- label: right
  note: "A helper run on fixed blocks of 16 examples."
  code: |
    import numpy as np

    def _block(W, X, y):
        S = X @ W
        true = y[:, None] == np.arange(W.shape[1])
        m = S - S[true][:, None] + 1
        active = (m > 0) & ~true
        return m[active].sum(), X.T @ np.where(true, -active.sum(1, keepdims=True), active)

    def svm_loss(W, X, y, reg):
        parts = [_block(W, X[i:i + 16], y[i:i + 16]) for i in range(0, len(X), 16)]
        losses, grads = zip(*parts)
        return float(sum(losses) / len(X) + reg * (W ** 2).sum()), sum(grads) / len(X) + 2 * reg * W
- label: right
  note: "Keeps the true class in the sum, where it adds a constant 1; with casts and checks."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        W, X = np.ascontiguousarray(W, dtype=np.float64), np.ascontiguousarray(X, dtype=np.float64)
        if X.shape[1] != W.shape[0] or y.max() >= W.shape[1]:
            raise ValueError("shapes do not agree")
        S = np.tensordot(W, X, (0, 1))
        cols = np.arange(y.size)
        m = S - S[y, cols] + 1
        G = np.heaviside(m, 0)
        G[y, cols] -= G.sum(0)
        return (np.maximum(m, 0).sum(0).mean() - 1 + reg * np.vdot(W, W)).item(), (G @ X).T / y.size + 2 * reg * W
- label: slow
  note: "Averages one gradient for each example."
  loses: [memory]
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        G = (m > 0) * 1.0
        G[rows, y] = -G.sum(1)
        return m.sum(1).mean() + reg * (W ** 2).sum(), np.einsum("nd,nc->ndc", X, G).mean(0) + 2 * reg * W
- label: slow
  note: "The gradient one class at a time."
  loses: [no loops]
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        A = m > 0
        n = A.sum(1)
        dW = np.column_stack([X[A[:, c]].sum(0) - n[y == c] @ X[y == c] for c in range(W.shape[1])])
        return m.sum(1).mean() + reg * (W ** 2).sum(), dW / len(X) + 2 * reg * W
- label: slow
  note: "Vectorised but for Python's sum over the examples' losses."
  loses: [no loops]
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        G = (m > 0) * 1.0
        G[rows, y] = -G.sum(1)
        return sum(m.sum(1)) / len(X) + reg * (W ** 2).sum(), X.T @ G / len(X) + 2 * reg * W
- label: wrong
  note: "The penalty's gradient lacks its 2."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        G = (m > 0) * 1.0
        G[rows, y] = -G.sum(1)
        return m.sum(1).mean() + reg * (W ** 2).sum(), X.T @ G / len(X) + reg * W
- label: wrong
  note: "Fancy -= loses examples that share a class."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        A = (m > 0) * 1.0
        dW = X.T @ A
        dW[:, y] -= X.T * A.sum(1)
        return m.sum(1).mean() + reg * (W ** 2).sum(), dW / len(X) + 2 * reg * W
- label: wrong
  note: "Writes the negative counts into a Boolean mask."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[rows, y] = 0
        G = m > 0
        G[rows, y] = -G.sum(1)
        return m.sum(1).mean() + reg * (W ** 2).sum(), X.T @ G / len(X) + 2 * reg * W
- label: wrong
  note: "Finds the true class by its margin of 1, which also drops classes that tie with it, as when W is zero."
  code: |
    import numpy as np

    def svm_loss(W, X, y, reg):
        rows = np.arange(len(X))
        S = X @ W
        m = np.maximum(0, S - S[rows, y][:, None] + 1)
        m[m == 1] = 0
        G = (m > 0) * 1.0
        G[rows, y] = -G.sum(1)
        return m.sum(1).mean() + reg * (W ** 2).sum(), X.T @ G / len(X) + 2 * reg * W
- label: right
  note: "A matrix of coefficients, and one product."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] = -G.sum(1)
        return loss, X.T @ G / N + 2 * reg * W

- label: right
  note: "One-hot algebra and einsum; the loss is recovered from the gradient."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        Y = np.eye(W.shape[1])[y]
        S = np.einsum("nd,dc->nc", X, W)
        active = (S + 1 > np.einsum("nc,nc->n", S, Y)[:, None]) * (1 - Y)
        grad = np.einsum("nd,nc->dc", X, active - Y * active.sum(1, keepdims=True)) / N
        loss = np.vdot(grad, W) + active.sum() / N + reg * np.vdot(W, W)
        return float(loss), grad + 2 * reg * W

- label: right
  note: "Gradients for each example, in blocks of 32 examples, the longest allowed."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] = -G.sum(1)
        dW = np.zeros(W.shape)
        for i in range(0, N, 32):
            dW += (X[i:i + 32, :, None] * G[i:i + 32, None, :]).sum(0)
        return loss, dW / N + 2 * reg * W

- label: right
  note: "Gathers the true columns, and scatters their gradient with subtract.at."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N, C = len(X), W.shape[1]
        margins = X @ W - (X * W.T[y]).sum(1, keepdims=True) + 1
        active = (margins > 0) & (np.arange(C) != y[:, None])
        grad = active.T.astype(float) @ X
        np.subtract.at(grad, y, active.sum(1, keepdims=True) * X)
        return float(margins[active].sum() / N + reg * (W ** 2).sum()), grad.T / N + 2 * reg * W

- label: right
  note: "Minibatches of three examples: 47 passes, under the 60 allowed."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        loss, dW = 0.0, np.zeros(W.shape)
        for i in range(0, N, 3):
            xb, yb = X[i:i + 3], y[i:i + 3, None]
            S = xb @ W
            m = S - np.take_along_axis(S, yb, 1) + 1
            np.put_along_axis(m, yb, 0, 1)
            G = np.where(m > 0, 1.0, 0.0)
            loss += (m * G).sum()
            np.put_along_axis(G, yb, -G.sum(1, keepdims=True), 1)
            dW += xb.T @ G
        return float(loss / N + reg * (W ** 2).sum()), dW / N + 2 * reg * W

- label: slow
  loses: [memory]
  note: "One gradient for each example, by broadcasting."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] = -G.sum(1)
        return loss, (X[:, :, None] * G[:, None, :]).mean(0) + 2 * reg * W

- label: slow
  loses: [no loops]
  note: "Fills the gradient one class at a time."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] = -G.sum(1)
        dW = np.empty(W.shape)
        for c in range(W.shape[1]):
            dW[:, c] = G[:, c] @ X / N
        return loss, dW + 2 * reg * W

- label: slow
  loses: [no loops, memory]
  note: "Keeps a list of outer products, one for each example."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] = -G.sum(1)
        grads = [np.outer(X[i], G[i]) for i in range(N)]
        return loss, np.mean(grads, axis=0) + 2 * reg * W

- label: wrong
  note: "The penalty's gradient lacks its factor of 2."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] = -G.sum(1)
        return loss, X.T @ G / N + reg * W

- label: wrong
  note: "The true class stays in the loss, which is then too big by 1."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        G[rows, y] -= G.sum(1)
        return loss, X.T @ G / N + 2 * reg * W

- label: wrong
  note: "Fancy -= loses examples that share a class."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        rows = np.arange(N)
        S = X @ W
        margins = np.maximum(0, S - S[rows, y][:, None] + 1)
        margins[rows, y] = 0
        loss = float(margins.sum() / N + reg * np.sum(W * W))
        G = (margins > 0).astype(float)
        dW = X.T @ G
        dW[:, y] -= X.T * G.sum(1)
        return loss, dW / N + 2 * reg * W

- label: wrong
  note: "Takes the number of classes from y, which fails if the last class is absent."
  code: |
    import numpy as np


    def svm_loss(W, X, y, reg):
        N = len(X)
        Y = np.eye(y.max() + 1)[y]
        S = X @ W
        margins = np.maximum(0, S - (S * Y).sum(1, keepdims=True) + 1) * (1 - Y)
        G = (margins > 0) - Y * (margins > 0).sum(1, keepdims=True)
        return float(margins.sum() / N + reg * (W ** 2).sum()), X.T @ G / N + 2 * reg * W
