- label: wrong
  note: "When every hidden unit is off for the whole batch, an early return omits the decay from the weights' gradients."
  witness: |
    p = {'W1': np.array([[-1.]]), 'b1': np.zeros(1), 'W2': np.ones((1, 2)), 'b2': np.zeros(2)}
    network_loss(p, np.array([[2.]]), np.array([0]), 0.5)[1]['W1']  # expected: [[-0.5]]
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        rows = np.arange(len(X))
        h = np.maximum(0, X @ W1 + b1)
        s = h @ W2 + b2
        s = s - s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        grads = {k: np.zeros_like(v) for k, v in params.items()}
        grads['b2'] = ds.sum(0)
        if not h.any():
            return loss, grads
        dh = ds @ W2.T * (h > 0)
        grads.update(W2=h.T @ ds + decay * W2, W1=X.T @ dh + decay * W1, b1=dh.sum(0))
        return loss, grads

    def train_network(X, y):
        rng = np.random.default_rng(0)
        mean, std = X.mean(0), X.std()
        Z = (X - mean) / std
        D, H = X.shape[1], 128
        p = {'W1': rng.normal(size=(D, H)) / np.sqrt(D), 'b1': np.zeros(H),
             'W2': rng.normal(size=(H, 4)) / np.sqrt(H), 'b2': np.zeros(4)}
        v = {k: 0.0 for k in p}
        for _ in range(600):
            grads = network_loss(p, Z, y, 2e-3)[1]
            for k in p:
                v[k] = 0.9 * v[k] + grads[k]
                p[k] = p[k] - 0.2 * v[k]
        p['W1'] = p['W1'] / std
        p['b1'] = p['b1'] - mean @ p['W1']
        return p
