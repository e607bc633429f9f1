- label: wrong
  note: When every hidden unit is off, it returns early with no weight-decay gradient.
  witness: |
    p = {'W1': np.array([[-1., -2.]]), 'b1': np.zeros(2), 'W2': np.eye(2), 'b2': np.zeros(2)}
    network_loss(p, np.array([[1.]]), np.array([0]), 0.5)[1]['W1']  # expected: array([[-0.5, -1. ]])
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        h = np.maximum(0, X @ W1 + b1)
        s = h @ W2 + b2
        s = s - s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        rows = np.arange(len(X))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        if not h.any():
            return loss, {'W1': np.zeros_like(W1), 'b1': np.zeros_like(b1), 'W2': np.zeros_like(W2), 'b2': ds.sum(0)}
        dh = ds @ W2.T * (h > 0)
        return loss, {'W2': h.T @ ds + decay * W2, 'b2': ds.sum(0), 'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0)}

    def train_network(X, y):
        rng = np.random.default_rng(0)
        H = 128
        p = {'W1': rng.normal(size=(X.shape[1], H)) * 0.2, 'b1': np.zeros(H), 'W2': rng.normal(size=(H, 4)) * 0.1, 'b2': np.zeros(4)}
        v = {k: np.zeros_like(a) for k, a in p.items()}
        for _ in range(1200):
            grads = network_loss(p, X, y, 1e-3)[1]
            for k in p:
                v[k] = 0.9 * v[k] - 0.15 * grads[k]
                p[k] += v[k]
        return p
