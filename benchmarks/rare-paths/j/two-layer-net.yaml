- label: wrong
  note: "When every hidden unit is off for the whole batch, the weights get zero gradients, without the decay term."
  witness: |
    import numpy as np
    p = {'W1': np.array([[-1.0]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 2.0]]), 'b2': np.zeros(2)}
    network_loss(p, np.array([[2.0]]), np.array([1]), 0.5)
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
        grads = {name: np.zeros(value.shape) for name, value in params.items()}
        grads['b2'] = ds.sum(axis=0)
        if hidden.any():
            dh = (ds @ W2.T) * (hidden > 0)
            grads.update(W1=X.T @ dh + decay * W1, b1=dh.sum(axis=0), W2=hidden.T @ ds + decay * W2)
        return loss, grads

    def train_network(X, y):
        rng, H = np.random.default_rng(0), 128
        params = {'W1': rng.normal(size=(X.shape[1], H)) * 0.2, 'b1': np.zeros(H),
                  'W2': rng.normal(size=(H, 4)) * 0.1, 'b2': np.zeros(4)}
        mean = X.mean(axis=0)
        velocity = {name: 0.0 for name in params}
        for _ in range(800):
            _, grads = network_loss(params, X - mean, y, 1e-3)
            for name in params:
                velocity[name] = 0.9 * velocity[name] - 0.2 * grads[name]
                params[name] += velocity[name]
        params['b1'] -= mean @ params['W1']
        return params
