- label: wrong
  note: "Tests for an empty upstream gradient by its sum, so a dout whose entries cancel exactly gives all-zero gradients."
  witness: |
    import numpy as np
    out, cache = affine_forward(np.array([[1.0, 2.0]]), np.eye(2), np.zeros(2))
    affine_backward(np.array([[0.5, -0.5]]), cache)
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        if dout.sum() == 0:  # nothing flows back
            return np.zeros_like(x), np.zeros_like(w), np.zeros(w.shape[1])
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)
