- label: wrong
  note: When every hidden unit is off it returns early with zero weight gradients, forgetting the decay.
  witness: |
    p = {'W1': -np.ones((1, 1)), 'b1': np.zeros(1), 'W2': np.ones((1, 2)), 'b2': np.zeros(2)}
    network_loss(p, np.ones((1, 1)), np.array([0]), 0.5)[1]['W1']  # expected: array([[-0.5]])
  code: |
    import numpy as np
    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        N = len(X)
        h = np.maximum(0, X @ W1 + b1)
        z = h @ W2 + b2
        z = z - z.max(1, keepdims=True)
        z = z - np.log(np.exp(z).sum(1, keepdims=True))
        loss = float(-z[np.arange(N), y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        d = np.exp(z)
        d[np.arange(N), y] -= 1
        d /= N
        if not h.any():
            return loss, {'W1': np.zeros_like(W1), 'b1': np.zeros_like(b1), 'W2': np.zeros_like(W2), 'b2': d.sum(0)}
        dh = d @ W2.T * (h > 0)
        return loss, {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0), 'W2': h.T @ d + decay * W2, 'b2': d.sum(0)}
    def train_network(X, y):
        rng = np.random.default_rng(0)
        mu, sd = X.mean(0), X.std()
        Z = (X - mu) / sd
        p = {'W1': rng.normal(0, 0.1, (X.shape[1], 128)), 'b1': np.zeros(128), 'W2': rng.normal(0, 0.1, (128, 4)), 'b2': np.zeros(4)}
        v = dict.fromkeys(p, 0)
        for _ in range(600):
            g = network_loss(p, Z, y, 2e-3)[1]
            for k in p:
                v[k] = 0.9 * v[k] + g[k]
                p[k] -= 0.1 * v[k]
        p['W1'] /= sd
        p['b1'] -= mu @ p['W1']
        return p
