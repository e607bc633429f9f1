- label: wrong
  note: "When no hidden unit is on for any row, it returns zero gradients for the weights and forgets their decay."
  witness: |
    p = {'W1': np.array([[-1.]]), 'b1': np.zeros(1), 'W2': np.ones((1, 2)), 'b2': np.zeros(2)}
    network_loss(p, np.array([[2.]]), np.array([0]), 0.5)[1]['W1']  # expected: array([[-0.5]])
  code: |
    import numpy as np


    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        rows = np.arange(len(X))
        h = np.maximum(0, X @ W1 + b1)
        z = h @ W2 + b2
        z = z - z.max(1, keepdims=True)
        logp = z - np.log(np.exp(z).sum(1, keepdims=True))
        loss = float(-logp[rows, y].mean() + decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum()))
        dz = np.exp(logp)
        dz[rows, y] -= 1
        dz /= len(X)
        if not h.any():
            return loss, {"W1": np.zeros(W1.shape), "b1": np.zeros(b1.shape), "W2": np.zeros(W2.shape), "b2": dz.sum(0)}
        dh = dz @ W2.T * (h > 0)
        return loss, {"W1": X.T @ dh + decay * W1, "b1": dh.sum(0), "W2": h.T @ dz + decay * W2, "b2": dz.sum(0)}


    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 128, int(y.max()) + 1
        params = {"W1": rng.normal(0, D ** -0.5, (D, H)), "b1": np.zeros(H),
                  "W2": rng.normal(0, H ** -0.5, (H, C)), "b2": np.zeros(C)}
        mean = X.mean(0)
        centred = X - mean
        m = {k: np.zeros_like(p) for k, p in params.items()}
        v = {k: np.zeros_like(p) for k, p in params.items()}
        for t in range(1, 801):
            for k, g in network_loss(params, centred, y, 1e-3)[1].items():
                m[k] = 0.9 * m[k] + 0.1 * g
                v[k] = 0.999 * v[k] + 0.001 * g * g
                params[k] -= 0.01 * m[k] / (1 - 0.9 ** t) / (np.sqrt(v[k] / (1 - 0.999 ** t)) + 1e-8)
        params["b1"] -= mean @ params["W1"]
        return params
