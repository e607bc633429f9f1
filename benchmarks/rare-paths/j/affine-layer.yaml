- label: wrong
  note: "Rows of dout that sum to exactly zero are skipped as if they were all zeros."
  witness: |
    import numpy as np
    _, c = affine_forward(np.array([[1.0, 2.0]]), np.eye(2), np.zeros(2))
    affine_backward(np.array([[1.0, -1.0]]), c)
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(axis=1) != 0
        dx = np.zeros(x.shape)
        dx[live] = dout[live] @ w.T
        return dx, x[live].T @ dout[live], dout[live].sum(axis=0)
