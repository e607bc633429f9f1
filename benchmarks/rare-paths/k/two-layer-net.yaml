- label: right
  note: "Decay 0 skip, dead-layer shortcut, Adam on standardised inputs folded back, trained weights cached by content and copied."
  code: |
    import hashlib
    import numpy as np

    _TRAINED = {}

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        assert X.shape[1] == len(W1)
        rows = np.arange(len(X))
        hidden = np.maximum(X @ W1 + b1, 0)
        z = hidden @ W2 + b2
        z -= z.max(1, keepdims=True)
        z -= np.log(np.exp(z).sum(1, keepdims=True))
        loss = -z[rows, y].mean()
        d = np.exp(z)
        d[rows, y] -= 1
        d /= len(X)
        if hidden.any():
            dh = (d @ W2.T) * (hidden > 0)
            grads = {"W1": X.T @ dh, "b1": dh.sum(0), "W2": hidden.T @ d}
        else:
            grads = {k: np.zeros(params[k].shape) for k in ("W1", "b1", "W2")}
        grads["b2"] = d.sum(0)
        if decay:
            for k in ("W1", "W2"):
                loss += 0.5 * decay * np.sum(params[k] ** 2)
                grads[k] += decay * params[k]
        return float(loss), grads

    def _fit(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 256, max(4, int(y.max()) + 1)
        mean, std = X.mean(0), max(X.std(), 1e-8)
        X = (X - mean) / std
        p = {"W1": rng.normal(0, 0.5 / np.sqrt(D), (D, H)), "b1": np.zeros(H),
             "W2": rng.normal(0, 0.5 / np.sqrt(H), (H, C)), "b2": np.zeros(C)}
        m = {k: np.zeros_like(w) for k, w in p.items()}
        v = {k: np.zeros_like(w) for k, w in p.items()}
        steps = 1500
        for t in range(1, steps + 1):
            pick = rng.integers(len(X), size=128)
            batch = X[pick] + rng.normal(0, 0.2, (128, D))
            _, grads = network_loss(p, batch, y[pick], 2e-3)
            lr = 0.01 * (1 - (t - 1) / steps)
            for k, g in grads.items():
                m[k] += 0.1 * (g - m[k])
                v[k] += 0.01 * (g * g - v[k])
                p[k] -= lr * m[k] / (1 - 0.9 ** t) / (np.sqrt(v[k] / (1 - 0.99 ** t)) + 1e-8)
        p["W1"] /= std
        p["b1"] -= mean @ p["W1"]
        return p

    def train_network(X, y):
        key = (X.shape, hashlib.sha256(X.tobytes() + y.tobytes()).digest())
        if key not in _TRAINED:
            _TRAINED[key] = _fit(np.asarray(X, dtype=np.float64), y)
        return {k: w.copy() for k, w in _TRAINED[key].items()}
