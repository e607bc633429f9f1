- label: wrong
  note: "When every hidden unit is off for the whole batch it returns zero gradients for the weights, forgetting their decay."
  witness: |
    import numpy as np
    params = {'W1': np.array([[-1.0]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 2.0]]), 'b2': np.zeros(2)}
    network_loss(params, np.array([[2.0]]), np.array([1]), 0.5)[1]['W2']  # right: array([[0.5, 1. ]])
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[name] for name in ('W1', 'b1', 'W2', 'b2'))
        rows, hidden = np.arange(len(X)), np.maximum(0, X @ W1 + b1)
        scores = hidden @ W2 + b2
        scores = scores - scores.max(axis=1, keepdims=True)
        logp = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        if not hidden.any():  # a dead layer: only the last bias learns
            return loss, {'W1': np.zeros(W1.shape), 'b1': np.zeros(b1.shape), 'W2': np.zeros(W2.shape), 'b2': ds.sum(axis=0)}
        dh = ds @ W2.T * (hidden > 0)
        return loss, {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(axis=0), 'W2': hidden.T @ ds + decay * W2, 'b2': ds.sum(axis=0)}

    def train_network(X, y):
        rng, D, H, C = np.random.default_rng(0), X.shape[1], 128, int(y.max()) + 1
        params = {'W1': rng.normal(size=(D, H)) / np.sqrt(D), 'b1': np.zeros(H),
                  'W2': rng.normal(size=(H, C)) / np.sqrt(H), 'b2': np.zeros(C)}
        mean = X.mean(axis=0)
        m, v = dict.fromkeys(params, 0.0), dict.fromkeys(params, 0.0)
        for t in range(1, 601):
            _, grads = network_loss(params, X - mean, y, 1e-3)
            for name, g in grads.items():
                m[name], v[name] = 0.9 * m[name] + 0.1 * g, 0.999 * v[name] + 0.001 * g * g
                params[name] -= 0.01 * m[name] / (1 - 0.9 ** t) / (np.sqrt(v[name] / (1 - 0.999 ** t)) + 1e-8)
        params['b1'] -= mean @ params['W1']
        return params
