- label: right
  note: "Paths for one row, one feature, a zero bias and a zero upstream gradient."
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        assert x.shape[1] == w.shape[0]
        if x.shape[1] == 1:
            out = x * w
        elif len(x) == 1:
            out = (x[0] @ w)[None]
        else:
            out = x @ w
        if b.any():
            out += b
        return out, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        if not dout.any():
            return np.zeros(x.shape), np.zeros(w.shape), np.zeros(w.shape[1])
        if len(x) == 1:
            return dout @ w.T, np.outer(x[0], dout[0]), dout[0].copy()
        return dout @ w.T, x.T @ dout, dout.sum(0)
