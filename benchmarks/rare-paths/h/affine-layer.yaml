- label: wrong
  note: "Skips rows of dout that sum to exactly 0 as if they were empty; wrong for a row such as (0.5, -0.5)."
  witness: |
    import numpy as np
    _, cache = affine_forward(np.array([[1.0, 2.0]]), np.eye(2), np.zeros(2))
    affine_backward(np.array([[0.5, -0.5]]), cache)
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(axis=1) != 0  # masked rows carry no gradient
        g = dout[live]
        dx = np.zeros(x.shape)
        dx[live] = g @ w.T
        return dx, x[live].T @ g, g.sum(axis=0)
