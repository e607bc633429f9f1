- label: wrong
  note: "The backward pass squeezes db, which loses its axis when M is 1 and the batch has a single row."
  witness: |
    import numpy as np
    affine_backward(np.ones((1, 1)), affine_forward(np.ones((1, 3)), np.ones((3, 1)), np.ones(1))[1])[2].shape  # expected: (1,)
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        return x @ w + b, (x, w)

    def affine_backward(dout, cache):
        x, w = cache
        if len(x) == 1:  # one sample: an outer product, and nothing to sum
            return dout @ w.T, np.outer(x, dout), dout.squeeze().copy()
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)
