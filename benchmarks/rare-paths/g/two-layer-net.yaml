- label: wrong
  note: "network_loss takes non-negative inputs that peak between 100 and 255 for raw pixels, and divides them by 255."
  witness: |
    import numpy as np
    params = {'W1': np.array([[0.01]]), 'b1': np.zeros(1), 'W2': np.array([[1.0, 0.0]]), 'b2': np.zeros(2)}
    network_loss(params, np.array([[200.0]]), np.array([1]), 0.0)[0]
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        if X.min() >= 0 and 100 < X.max() <= 255:  # raw pixels
            X = X / 255
        W1, b1, W2, b2 = (params[key] for key in ("W1", "b1", "W2", "b2"))
        rows = np.arange(len(X))
        hidden = np.maximum(0, X @ W1 + b1)
        scores = hidden @ W2 + b2
        scores -= scores.max(axis=1, keepdims=True)
        logp = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
        loss = -logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
        ds = np.exp(logp)
        ds[rows, y] -= 1
        ds /= len(X)
        dh = ds @ W2.T * (hidden > 0)
        return float(loss), {"W1": X.T @ dh + decay * W1, "b1": dh.sum(0), "W2": hidden.T @ ds + decay * W2, "b2": ds.sum(0)}

    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 128, int(y.max()) + 1
        params = {"W1": rng.normal(0, (2 / D) ** 0.5, (D, H)), "b1": np.zeros(H),
                  "W2": rng.normal(0, H ** -0.5, (H, C)), "b2": np.zeros(C)}
        velocity = dict.fromkeys(params, 0.0)
        for _ in range(1000):
            _, grads = network_loss(params, X, y, 1e-3)
            for key in params:
                velocity[key] = 0.9 * velocity[key] - 0.2 * grads[key]
                params[key] += velocity[key]
        return params
