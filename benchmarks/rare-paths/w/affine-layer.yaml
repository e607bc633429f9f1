- label: wrong
  note: "Rows of dout that sum to exactly zero are taken for rows with no gradient and skipped."
  witness: |
    affine_backward(np.array([[1., -1.]]), affine_forward(np.array([[2.]]), np.array([[3., 1.]]), np.zeros(2))[1])  # expected: (array([[2.]]), array([[ 2., -2.]]), array([ 1., -1.]))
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
