- label: wrong
  note: "The loss takes the log of probabilities floored at 1e-300; wrong when scores are over 690 apart."
  witness: |
    network_loss(dict(W1=np.ones((1,1)),b1=np.zeros(1),W2=np.array([[1000.,0]]),b2=np.zeros(2)),np.ones((1,1)),np.array([1]),0.)[0]  # expected: 1000
  code: |
    import numpy as np
    def network_loss(params, X, y, decay):
        W1, W2 = params['W1'], params['W2']
        h = np.maximum(0, X @ W1 + params['b1'])
        s = h @ W2 + params['b2']
        p = np.exp(s - s.max(1, keepdims=True))
        p /= p.sum(1, keepdims=True)
        i = np.arange(len(X))
        loss = -np.log(np.maximum(p[i, y], 1e-300)).mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
        p[i, y] -= 1
        p /= len(X)
        d = p @ W2.T * (h > 0)
        return float(loss), dict(W1=X.T @ d + decay * W1, b1=d.sum(0), W2=h.T @ p + decay * W2, b2=p.sum(0))
    def train_network(X, y):
        r = np.random.default_rng(0)
        P = dict(W1=r.normal(0, 0.2, (36, 100)), b1=np.zeros(100), W2=r.normal(0, 0.1, (100, 4)), b2=np.zeros(4))
        v = dict.fromkeys(P, 0)
        for _ in range(2500):
            i = r.integers(len(X), size=100)
            for k, g in network_loss(P, X[i], y[i], 1e-3)[1].items():
                v[k] = 0.9 * v[k] - 0.08 * g
                P[k] += v[k]
        return P
