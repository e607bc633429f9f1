- label: wrong
  note: "When no hidden unit fires for any row it returns zero gradients for the weights, and so forgets their decay."
  witness: |
    import numpy as np
    p = {'W1': np.array([[-1.0]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 2.0]]), 'b2': np.zeros(2)}
    network_loss(p, np.array([[2.0]]), np.array([1]), 0.5)[1]['W2']
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ('W1', 'b1', 'W2', 'b2'))
        rows = np.arange(len(X))
        hidden = np.maximum(0, X @ W1 + b1)
        s = hidden @ W2 + b2
        s = s - s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        if not hidden.any():  # dead layer: only the last bias learns
            return loss, {'W1': np.zeros(W1.shape), 'b1': np.zeros(b1.shape), 'W2': np.zeros(W2.shape), 'b2': ds.sum(0)}
        dh = (ds @ W2.T) * (hidden > 0)
        return loss, {'W1': X.T @ dh + decay * W1, 'b1': dh.sum(0), 'W2': hidden.T @ ds + decay * W2, 'b2': ds.sum(0)}

    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 128, 4
        params = {'W1': rng.normal(0, D ** -0.5, (D, H)), 'b1': np.zeros(H),
                  'W2': rng.normal(0, H ** -0.5, (H, C)), 'b2': np.zeros(C)}
        m = {k: np.zeros_like(p) for k, p in params.items()}
        v = {k: np.zeros_like(p) for k, p in params.items()}
        for t in range(1, 801):
            _, grads = network_loss(params, X, y, 1e-3)
            for k, g in grads.items():
                m[k] = 0.9 * m[k] + 0.1 * g
                v[k] = 0.999 * v[k] + 0.001 * g * g
                params[k] -= 0.01 * (m[k] / (1 - 0.9 ** t)) / (np.sqrt(v[k] / (1 - 0.999 ** t)) + 1e-8)
        return params
