- label: wrong
  note: When every hidden unit is off, it returns zero first-layer gradients and forgets the decay on W1.
  witness: |
    network_loss(dict(W1=-np.ones((1,1)),b1=np.zeros(1),W2=np.ones((1,2)),b2=np.zeros(2)),np.ones((1,1)),np.array([0]),.5)
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        h, r = np.maximum(0, X @ W1 + b1), np.arange(len(X))
        z = h @ W2 + b2
        z -= z.max(1, keepdims=True)
        lp = z - np.log(np.exp(z).sum(1, keepdims=True))
        d = np.exp(lp)
        d[r, y] -= 1
        d /= len(X)
        g = dict(W1=np.zeros_like(W1), b1=np.zeros_like(b1), W2=h.T @ d + decay * W2, b2=d.sum(0))
        if h.any():
            dh = d @ W2.T * (h > 0)
            g.update(W1=X.T @ dh + decay * W1, b1=dh.sum(0))
        return float(-lp[r, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())), g
    def train_network(X, y):
        rng, mu = np.random.default_rng(0), X.mean(0)
        p = dict(W1=rng.normal(0, .2, (36, 100)), b1=np.zeros(100), W2=rng.normal(0, .1, (100, 4)), b2=np.zeros(4))
        v = dict.fromkeys(p, 0)
        for _ in range(800):
            g = network_loss(p, X - mu, y, 1e-3)[1]
            for k in p:
                v[k] = .9 * v[k] + g[k]
                p[k] -= .2 * v[k]
        p['b1'] -= mu @ p['W1']
        return p
