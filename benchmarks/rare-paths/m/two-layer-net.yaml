- label: wrong
  note: "network_loss takes an X of whole numbers from 0 to 255 that reaches above 16 for raw pixels, and divides it by 255."
  witness: |
    import numpy as np
    params = {'W1': np.ones((1, 1)), 'b1': np.zeros(1), 'W2': np.array([[1.0, 0.0]]), 'b2': np.zeros(2)}
    network_loss(params, np.array([[100.0]]), np.array([1]), 0.0)[0]  # should be 100
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        if X.min() >= 0 and 16 < X.max() <= 255 and (X == X.round()).all():
            X = X / 255  # raw pixels
        W1, b1, W2, b2 = (params[name] for name in ("W1", "b1", "W2", "b2"))
        N = len(X)
        hidden = np.maximum(0, X @ W1 + b1)
        scores = hidden @ W2 + b2
        scores = scores - scores.max(1, keepdims=True)
        logp = scores - np.log(np.exp(scores).sum(1, keepdims=True))
        loss = -logp[np.arange(N), y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
        ds = np.exp(logp)
        ds[np.arange(N), y] -= 1
        ds /= N
        dh = (ds @ W2.T) * (hidden > 0)
        return float(loss), {"W1": X.T @ dh + decay * W1, "b1": dh.sum(0), "W2": hidden.T @ ds + decay * W2, "b2": ds.sum(0)}

    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 128, 4
        params = {"W1": rng.normal(size=(D, H)) * np.sqrt(2 / D), "b1": np.zeros(H),
                  "W2": rng.normal(size=(H, C)) / np.sqrt(H), "b2": np.zeros(C)}
        m = {name: np.zeros_like(p) for name, p in params.items()}
        v = {name: np.zeros_like(p) for name, p in params.items()}
        for t in range(1, 801):
            _, grads = network_loss(params, X, y, 1e-3)
            for name, g in grads.items():
                m[name] = 0.9 * m[name] + 0.1 * g
                v[name] = 0.999 * v[name] + 0.001 * g * g
                params[name] -= 0.01 * (m[name] / (1 - 0.9 ** t)) / (np.sqrt(v[name] / (1 - 0.999 ** t)) + 1e-8)
        return params
