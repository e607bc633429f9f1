- label: wrong
  note: "When no hidden unit is active, an early return leaves the weight decay out of the gradients."
  witness: |
    import numpy as np
    P = {'W1': np.array([[-1.0]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 2.0]]), 'b2': np.zeros(2)}
    network_loss(P, np.array([[2.0]]), np.array([1]), 0.5)[1]['W2']  # expected: array([[0.5, 1. ]])
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        i, h = np.arange(len(X)), np.maximum(0, X @ W1 + b1)
        z = h @ W2 + b2
        z = z - z.max(1, keepdims=True)
        z = z - np.log(np.exp(z).sum(1, keepdims=True))
        loss = float(-z[i, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        d = np.exp(z)
        d[i, y] -= 1
        d /= len(X)
        if not h.any():
            return loss, {'W1': np.zeros(W1.shape), 'b1': np.zeros(b1.shape), 'W2': np.zeros(W2.shape), 'b2': d.sum(0)}
        dh = d @ W2.T * (h > 0)
        return loss, {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0), 'W2': h.T @ d + decay * W2, 'b2': d.sum(0)}

    def train_network(X, y):
        rng, H, mu = np.random.default_rng(0), 128, X.mean(0)
        p = {'W1': rng.normal(0, 0.25, (X.shape[1], H)), 'b1': np.zeros(H), 'W2': rng.normal(0, 0.1, (H, 4)), 'b2': np.zeros(4)}
        v = {k: 0.0 for k in p}
        for _ in range(1200):
            g = network_loss(p, X - mu, y, 1e-3)[1]
            for k in p:
                v[k] = 0.9 * v[k] - 0.2 * g[k]
                p[k] = p[k] + v[k]
        p['b1'] = p['b1'] - mu @ p['W1']
        return p
