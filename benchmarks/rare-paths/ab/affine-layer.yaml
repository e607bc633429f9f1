- label: wrong
  note: "The backward pass skips the rows of dout that it takes for empty, but tests their sum, so a row whose entries cancel exactly is lost."
  witness: |
    import numpy as np
    _, cache = affine_forward(np.array([[1.0, 2.0]]), np.eye(2), np.zeros(2))
    affine_backward(np.array([[0.5, -0.5]]), cache)[0]  # right: array([[ 0.5, -0.5]])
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
