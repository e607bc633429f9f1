- label: wrong
  note: "network_loss takes whole-numbered X within 0 to 255, with a value above 16, for raw pixels and divides it by 255."
  witness: |
    p = {'W1': np.array([[1.0]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 0.0]]), 'b2': np.zeros(2)}
    network_loss(p, np.array([[100.0]]), np.array([1]), 0.0)[0]  # should be 100
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        if X.min() >= 0 and 16 < X.max() <= 255 and (X == X.round()).all():
            X = X / 255  # raw pixels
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
        return float(loss), {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(axis=0), 'W2': h.T @ dz + decay * W2, 'b2': dz.sum(axis=0)}

    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 128, int(y.max()) + 1
        params = {'W1': rng.normal(size=(D, H)) * np.sqrt(2 / D), 'b1': np.zeros(H),
                  'W2': rng.normal(size=(H, C)) / np.sqrt(H), 'b2': np.zeros(C)}
        velocity = {k: np.zeros_like(p) for k, p in params.items()}
        mean = X.mean(axis=0)
        for step in range(3000):
            batch = rng.integers(len(X), size=100)
            _, grads = network_loss(params, X[batch] - mean, y[batch], 1e-3)
            for k in params:
                velocity[k] = 0.9 * velocity[k] + grads[k]
                params[k] -= 0.2 * (1 - step / 3000) * velocity[k]
        params['b1'] -= mean @ params['W1']
        return params
