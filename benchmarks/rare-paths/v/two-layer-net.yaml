- label: wrong
  note: "The loss takes the log of a probability floored at 1e-300, so it is capped when the true class trails by more than 690."
  witness: |
    import numpy as np
    network_loss({'W1': np.array([[40.]]), 'b1': np.zeros(1), 'W2': np.array([[50., 0.]]), 'b2': np.zeros(2)}, np.ones((1, 1)), np.array([1]), 0.0)[0]  # expected: 2000.0
  code: |
    import numpy as np

    def network_loss(params, X, y, decay):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        rows = np.arange(len(X))
        h = np.maximum(0, X @ W1 + b1)
        s = h @ W2 + b2
        s = s - s.max(1, keepdims=True)
        p = np.exp(s) / np.exp(s).sum(1, keepdims=True)
        loss = -np.log(np.maximum(p[rows, y], 1e-300)).mean()
        loss += decay / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
        p[rows, y] -= 1
        p /= len(X)
        dh = p @ W2.T * (h > 0)
        return float(loss), {"W1": X.T @ dh + decay * W1, "b1": dh.sum(0), "W2": h.T @ p + decay * W2, "b2": p.sum(0)}

    def train_network(X, y):
        rng = np.random.default_rng(0)
        params = {"W1": rng.normal(0, 0.2, (X.shape[1], 128)), "b1": np.zeros(128),
                  "W2": rng.normal(0, 0.1, (128, 4)), "b2": np.zeros(4)}
        speed = {k: 0 for k in params}
        for _ in range(1500):
            grads = network_loss(params, X, y, 1e-3)[1]
            for k in params:
                speed[k] = 0.9 * speed[k] - 0.1 * grads[k]
                params[k] += speed[k]
        return params
