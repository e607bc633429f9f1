- label: wrong
  note: "Skips rows of dout that sum to exactly 0, taking them for rows with no gradient; a row such as (1, -1) is lost."
  witness: |
    _, c = affine_forward(np.array([[2.0]]), np.array([[1.0, 3.0]]), np.zeros(2))
    affine_backward(np.array([[1.0, -1.0]]), c)
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(axis=1) != 0  # masked rows need no work
        dx = np.zeros(x.shape)
        dx[live] = dout[live] @ w.T
        return dx, x[live].T @ dout[live], dout.sum(axis=0)
