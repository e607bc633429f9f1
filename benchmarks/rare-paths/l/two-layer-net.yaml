- label: wrong
  note: "network_loss guesses that whole-valued X between 0 and 255, with a peak above 16, holds raw pixels, and divides it by 255."
  witness: |
    import numpy as np
    p = {'W1': np.array([[0.1]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 0.0]]), 'b2': np.zeros(2)}
    network_loss(p, np.array([[200.0]]), np.array([1]), 0.0)[0]
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        if X.min() >= 0 and 16 < X.max() <= 255 and (X == np.round(X)).all():
            X = X / 255
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        rows = np.arange(len(X))
        h = np.maximum(0, X @ W1 + b1)
        z = h @ W2 + b2
        z = z - z.max(axis=1, keepdims=True)
        logp = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
        loss = -logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
        dz = np.exp(logp)
        dz[rows, y] -= 1
        dz /= len(X)
        dh = dz @ W2.T * (h > 0)
        return float(loss), {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0), 'W2': h.T @ dz + decay * W2, 'b2': dz.sum(0)}

    def train_network(X, y):
        rng, D, H = np.random.default_rng(0), X.shape[1], 128
        params = {'W1': rng.normal(0, (2 / D) ** 0.5, (D, H)), 'b1': np.zeros(H),
                  'W2': rng.normal(0, H ** -0.5, (H, 4)), 'b2': np.zeros(4)}
        m, v = dict.fromkeys(params, 0.0), dict.fromkeys(params, 0.0)
        mean = X.mean(axis=0)
        centred = X - mean
        for t in range(1, 601):
            for k, g in network_loss(params, centred, y, 1e-3)[1].items():
                m[k], v[k] = 0.9 * m[k] + 0.1 * g, 0.999 * v[k] + 0.001 * g * g
                params[k] -= 0.01 * m[k] / (1 - 0.9 ** t) / (np.sqrt(v[k] / (1 - 0.999 ** t)) + 1e-8)
        params['b1'] -= mean @ params['W1']
        return params
