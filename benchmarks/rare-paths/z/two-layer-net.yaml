- label: wrong
  note: "The clipping meant for training sits inside network_loss, so gradient entries beyond 1000 are cut off."
  witness: |
    import numpy as np
    p = {'W1': np.array([[50.]]), 'b1': np.zeros(1), 'W2': np.array([[1., 0.]]), 'b2': np.zeros(2)}
    network_loss(p, np.array([[100.]]), np.array([1]), 0.0)[1]['W2']  # expected: array([[ 5000., -5000.]])
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        rows, h = np.arange(len(X)), np.maximum(0, X @ W1 + b1)
        s = h @ W2 + b2
        s = s - s.max(1, keepdims=True)
        logp = s - np.log(np.exp(s).sum(1, keepdims=True))
        loss = -logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        dh = (ds @ W2.T) * (h > 0)
        grads = {"W1": X.T @ dh + decay * W1, "b1": dh.sum(0), "W2": h.T @ ds + decay * W2, "b2": ds.sum(0)}
        grads = {k: np.clip(g, -1e3, 1e3) for k, g in grads.items()}
        return float(loss), grads

    def train_network(X, y):
        rng, D, H, mu = np.random.default_rng(0), X.shape[1], 200, X.mean(0)
        params = {"W1": rng.normal(size=(D, H)) * np.sqrt(2 / D), "b1": np.zeros(H),
                  "W2": rng.normal(size=(H, 4)) / np.sqrt(H), "b2": np.zeros(4)}
        speed = {k: np.zeros_like(v) for k, v in params.items()}
        for step in range(3000):
            pick = rng.integers(len(X), size=100)
            grads = network_loss(params, X[pick] - mu + 0.05 * rng.normal(size=(100, D)), y[pick], 1e-3)[1]
            for k in params:
                speed[k] = 0.9 * speed[k] + grads[k]
                params[k] -= 0.2 * (1 - step / 3000) * speed[k]
        params["b1"] -= mu @ params["W1"]
        return params
