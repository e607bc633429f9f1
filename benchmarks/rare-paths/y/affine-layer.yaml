- label: wrong
  note: "Rows of dout that sum to exactly 0 are skipped as if they were all zeros."
  witness: |
    cache = affine_forward(np.ones((1, 1)), np.array([[2., 1.]]), np.zeros(2))[1]
    affine_backward(np.array([[0.5, -0.5]]), cache)[1]  # expected: [[0.5, -0.5]]
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x, w)

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(1) != 0
        dx = np.zeros(x.shape)
        dx[live] = dout[live] @ w.T
        return dx, x[live].T @ dout[live], dout.sum(0)
