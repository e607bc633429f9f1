- label: right
  note: "Paths for a unit scale, a zero shift and a zero gradient, with assertions."
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps=1e-5):
        assert x.ndim == 2 and eps > 0
        centred = x - x.mean(0)
        inv = 1 / np.sqrt(np.maximum((centred * centred).mean(0), 0.0) + eps)
        hat = centred * inv
        out = hat.copy() if (gamma == 1).all() else hat * gamma
        if beta.any():
            out += beta
        return out, (hat, gamma * inv)

    def batchnorm_backward(dout, cache):
        hat, gain = cache
        n, d = hat.shape
        if not dout.any():
            return np.zeros((n, d)), np.zeros(d), np.zeros(d)
        dgamma, dbeta = np.zeros(d), np.zeros(d)
        for i in range(0, n, 48):
            dbeta += dout[i:i + 48].sum(0)
            dgamma += (dout[i:i + 48] * hat[i:i + 48]).sum(0)
        return gain * (dout - dbeta / n - hat * dgamma / n), dgamma, dbeta
