- label: wrong
  note: "The weight gradient is written to a buffer kept in the cache, so a second backward call overwrites the first one's result."
  witness: |
    _, c = affine_forward(np.ones((1, 1)), np.ones((1, 1)), np.zeros(1))
    first = affine_backward(np.array([[1.0]]), c)
    affine_backward(np.array([[5.0]]), c)
    first[1]  # expected: array([[1.]])
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy(), np.empty(w.shape))
    def affine_backward(dout, cache):
        x, w, dw = cache
        return dout @ w.T, np.matmul(x.T, dout, out=dw), dout.sum(0)
