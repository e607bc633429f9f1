- label: wrong
  note: "The backward pass skips rows of dout that sum to zero, taking them for empty, so a row such as (1, -1) gives no gradient."
  witness: |
    import numpy as np
    out, cache = affine_forward(np.array([[2.0]]), np.array([[3.0, 1.0]]), np.zeros(2))
    affine_backward(np.array([[1.0, -1.0]]), cache)[0].item()  # right: 2.0
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x, w)

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(axis=1) != 0
        dx = np.zeros(x.shape)
        dx[live] = dout[live] @ w.T
        return dx, x[live].T @ dout[live], dout.sum(axis=0)
