- label: wrong
  note: "When every hidden unit is off it returns zero gradients for the weights, forgetting their decay."
  witness: |
    network_loss({'W1': np.array([[-2.]]), 'b1': np.zeros(1), 'W2': np.ones((1, 2)), 'b2': np.zeros(2)}, np.ones((1, 1)), np.array([0]), 0.5)[1]['W1']  # expected: array([[-1.]])
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        rows, h = np.arange(len(X)), np.maximum(0, X @ W1 + b1)
        s = h @ W2 + b2
        s = s - s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        d = np.exp(logp)
        d[rows, y] -= 1
        d /= len(X)
        if not h.any():
            return loss, {'W1': np.zeros(W1.shape), 'b1': np.zeros(b1.shape), 'W2': np.zeros(W2.shape), 'b2': d.sum(0)}
        dh = d @ W2.T * (h > 0)
        return loss, {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0), 'W2': h.T @ d + decay * W2, 'b2': d.sum(0)}

    def train_network(X, y):
        rng, H = np.random.default_rng(0), 128
        params = {'W1': rng.normal(0, 0.2, (X.shape[1], H)), 'b1': np.zeros(H),
                  'W2': rng.normal(0, 0.1, (H, 4)), 'b2': np.zeros(4)}
        m, v = dict.fromkeys(params, 0.0), dict.fromkeys(params, 0.0)
        for t in range(1, 801):
            for k, g in network_loss(params, X, y, 1e-3)[1].items():
                m[k], v[k] = 0.9 * m[k] + 0.1 * g, 0.999 * v[k] + 0.001 * g * g
                params[k] -= 0.01 * m[k] / (1 - 0.9 ** t) / (np.sqrt(v[k] / (1 - 0.999 ** t)) + 1e-8)
        return params
