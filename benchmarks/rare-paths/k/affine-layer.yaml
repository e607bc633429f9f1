- label: right
  note: "Copies in the cache, outer-product paths, zero-bias and zero-dout shortcuts, cached read-only ones vector."
  code: |
    from functools import lru_cache
    import numpy as np

    @lru_cache(maxsize=None)
    def _ones(n):
        ones = np.ones(n)
        ones.flags.writeable = False
        return ones

    def affine_forward(x, w, b):
        if x.ndim > 2:
            x = x.reshape(len(x), -1)
        assert x.shape[1] == w.shape[0] and b.shape == (w.shape[1],)
        out = x * w if x.shape[1] == 1 else x @ w
        if b.any():
            out += b
        return out, {"x": x.copy(), "w": w.copy()}

    def affine_backward(dout, cache):
        x, w = cache["x"], cache["w"]
        if not dout.any():
            return np.zeros_like(x), np.zeros_like(w), np.zeros(w.shape[1])
        if "wt" not in cache:
            cache["wt"] = np.ascontiguousarray(w.T)
        dx = dout @ cache["wt"]
        if len(x) == 1:
            return dx, np.outer(x[0], dout[0]), dout[0].copy()
        return dx, x.T @ dout, _ones(len(x)) @ dout
