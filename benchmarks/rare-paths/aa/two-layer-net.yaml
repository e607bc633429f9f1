- label: wrong
  note: "Inputs that are all whole numbers from 0 to 255, with some above 127, are taken for raw pixels and divided by 255."
  witness: |
    import numpy as np
    params = {'W1': np.array([[0.01]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 0.0]]), 'b2': np.zeros(2)}
    network_loss(params, np.array([[200.0]]), np.array([1]), 0.0)[0]  # right: 2.12693
  code: |
    import math
    import numpy as np

    def network_loss(params, X, y, decay):
        if X.min() >= 0 and 127 < X.max() <= 255 and (X == np.round(X)).all():
            X = X / 255
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        rows = np.arange(len(X))
        h = np.maximum(0, X @ W1 + b1)
        z = h @ W2 + b2
        z = z - z.max(1, keepdims=True)
        logp = z - np.log(np.exp(z).sum(1, keepdims=True))
        loss = -logp[rows, y].mean() + decay / 2 * ((W1 * W1).sum() + (W2 * W2).sum())
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        dh = (ds @ W2.T) * (h > 0)
        return float(loss), {'W2': h.T @ ds + decay * W2, 'b2': ds.sum(0), 'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0)}

    def train_network(X, y):
        rng, D, H = np.random.default_rng(0), X.shape[1], 128
        params = {'W1': rng.normal(size=(D, H)) / math.sqrt(D), 'b1': np.zeros(H), 'W2': rng.normal(size=(H, 4)) / math.sqrt(H), 'b2': np.zeros(4)}
        velocity = {k: np.zeros_like(v) for k, v in params.items()}
        for _ in range(1000):
            grads = network_loss(params, X, y, 1e-3)[1]
            for k in params:
                velocity[k] = 0.9 * velocity[k] - 0.2 * grads[k]
                params[k] += velocity[k]
        return params
