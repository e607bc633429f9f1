- label: right
  note: "Loops over every index."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        out = np.zeros((len(x), len(b)))
        for n in range(len(x)):
            for m in range(len(b)):
                out[n, m] = b[m]
                for d in range(len(w)):
                    out[n, m] += x[n, d] * w[d, m]
        return out, (x, w, b)


    def affine_backward(dout, cache):
        x, w, b = cache
        dx, dw, db = np.zeros(x.shape), np.zeros(w.shape), np.zeros(b.shape)
        for n in range(len(x)):
            for m in range(len(b)):
                db[m] += dout[n, m]
                for d in range(len(w)):
                    dx[n, d] += dout[n, m] * w[d, m]
                    dw[d, m] += dout[n, m] * x[n, d]
        return dx, dw, db
- label: right
  note: "Matrix products with a tuple cache."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)
- label: right
  note: "Folds the bias into the weights; the cache is a closure."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        padded = np.c_[x, np.ones(len(x))]
        stacked = np.vstack([w, b])

        def pullback(dout):
            both = np.einsum("nd,nm->dm", padded, dout)
            return np.einsum("nm,dm->nd", dout, stacked[:-1]), both[:-1], both[-1]

        return padded.dot(stacked), pullback


    def affine_backward(dout, cache):
        return cache(dout)
- label: wrong
  note: "Common: averages the bias gradient over the batch."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.mean(axis=0)
- label: wrong
  note: "Common: the bias gradient has shape (1, M)."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0, keepdims=True)
- label: wrong
  note: "Subtle: the cache is a mutable default argument, shared by all calls."
  code: |
    import numpy as np


    def affine_forward(x, w, b, cache={}):
        cache["x"], cache["w"] = x, w
        return x @ w + b, cache


    def affine_backward(dout, cache):
        x, w = cache["x"], cache["w"]
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)
- label: wrong
  note: "Subtle: a bare squeeze makes db a scalar when M is 1."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, (np.ones((1, len(x))) @ dout).squeeze()
