- label: wrong
  note: "Rows of dout that sum to exactly 0 are taken for empty and left out of dw, even when their entries only cancel."
  witness: |
    affine_backward(np.array([[1., -1.]]), affine_forward(np.array([[2.]]), np.ones((1, 2)), np.zeros(2))[1])[1]  # expected: array([[ 2., -2.]])
  code: |
    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(1) != 0
        return dout @ w.T, x[live].T @ dout[live], dout.sum(0)
