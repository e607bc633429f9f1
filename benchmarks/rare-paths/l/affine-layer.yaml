- label: wrong
  note: "Finds rows without gradient by their sum, so a row of dout that cancels exactly, such as (1, -1), is left out of dw and db."
  witness: |
    import numpy as np
    _, c = affine_forward(np.array([[2.0]]), np.array([[1.0, 3.0]]), np.zeros(2))
    affine_backward(np.array([[1.0, -1.0]]), c)
  code: |
    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        live = dout.sum(axis=1) != 0
        return dout @ w.T, x[live].T @ dout[live], dout[live].sum(axis=0)
