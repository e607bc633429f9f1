- label: wrong
  note: "Skips rows of dout that sum to exactly 0 as masked examples, so a row such as (1, -1) gives no gradient."
  witness: |
    import numpy as np
    _, cache = affine_forward(np.array([[2.0]]), np.array([[3.0, 1.0]]), np.zeros(2))
    affine_backward(np.array([[1.0, -1.0]]), cache)  # should be [[2]], [[2, -2]], [1, -1]
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(axis=1) != 0  # masked examples send nothing back
        dx = np.zeros_like(x)
        dx[live] = dout[live] @ w.T
        return dx, x[live].T @ dout[live], dout[live].sum(axis=0)
