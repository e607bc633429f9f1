- label: wrong
  note: "When every hidden unit is off, the weights' gradients are returned as zeros, without their decay."
  witness: |
    params = {'W1': np.array([[-1.]]), 'b1': np.zeros(1), 'W2': np.array([[1., 2.]]), 'b2': np.zeros(2)}
    network_loss(params, np.array([[2.]]), np.array([0]), 0.5)[1]['W2']  # expected: array([[0.5, 1. ]])
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        h, rows = np.maximum(0, X @ W1 + b1), np.arange(len(X))
        z = h @ W2 + b2
        z -= z.max(1, keepdims=True)
        logp = z - np.log(np.exp(z).sum(1, keepdims=True))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        dS = np.exp(logp)
        dS[rows, y] -= 1
        dS /= len(X)
        if not h.any():
            return loss, {"W1": np.zeros_like(W1), "b1": np.zeros_like(b1), "W2": np.zeros_like(W2), "b2": dS.sum(0)}
        dh = dS @ W2.T * (h > 0)
        return loss, {"W1": X.T @ dh + decay * W1, "b1": dh.sum(0), "W2": h.T @ dS + decay * W2, "b2": dS.sum(0)}

    def train_network(X, y):
        rng, H, mean = np.random.default_rng(0), 128, X.mean(0)
        params = {"W1": rng.normal(0, 0.2, (X.shape[1], H)), "b1": np.zeros(H), "W2": rng.normal(0, 0.1, (H, 4)), "b2": np.zeros(4)}
        speed = {k: np.zeros_like(v) for k, v in params.items()}
        for _ in range(1000):
            _, grads = network_loss(params, X - mean, y, 1e-3)
            for k in params:
                speed[k] = 0.9 * speed[k] - 0.3 * grads[k]
                params[k] += speed[k]
        params["b1"] -= mean @ params["W1"]
        return params
