- label: right
  note: "Global scratch array by shape, identity-affine shortcuts, lazy entry in the cache, zero-dout exit."
  code: |
    import numpy as np

    _SCRATCH = {}

    def _scratch(shape):
        if shape not in _SCRATCH:
            if len(_SCRATCH) > 16:
                _SCRATCH.clear()
            _SCRATCH[shape] = np.empty(shape)
        return _SCRATCH[shape]

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        assert x.ndim == 2 and eps > 0
        centred = x - x.mean(0)
        var = np.square(centred, out=_scratch(x.shape)).mean(0)
        inv = 1 / np.sqrt(np.maximum(var, 0) + eps)
        xhat = centred * inv
        out = xhat.copy() if (gamma == 1).all() else xhat * gamma
        if beta.any():
            out += beta
        return out, {"xhat": xhat, "inv": inv, "gamma": gamma.copy()}

    def batchnorm_backward(dout, cache):
        xhat = cache["xhat"]
        n, d = xhat.shape
        if not dout.any():
            return np.zeros((n, d)), np.zeros(d), np.zeros(d)
        if "gain" not in cache:
            cache["gain"] = cache["gamma"] * cache["inv"]
        dbeta = dout.sum(0)
        dgamma = np.multiply(dout, xhat, out=_scratch((n, d))).sum(0)
        return cache["gain"] * (dout - dbeta / n - xhat * (dgamma / n)), dgamma, dbeta
