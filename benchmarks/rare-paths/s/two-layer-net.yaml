- label: right
  note: "Layers with fast paths, a path for no decay, and training that uses half-turned images only if a held-out set favours them."
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        assert x.shape[1] == w.shape[0]
        if x.shape[1] == 1:
            out = x * w
        elif len(x) == 1:
            out = (x[0] @ w)[None]
        else:
            out = x @ w
        if b.any():
            out += b
        return out, (x.copy(), w.copy())

    def affine_backward(dout, cache):
        x, w = cache
        if not dout.any():
            return np.zeros(x.shape), np.zeros(w.shape), np.zeros(w.shape[1])
        if len(x) == 1:
            return dout @ w.T, np.outer(x[0], dout[0]), dout[0].copy()
        return dout @ w.T, x.T @ dout, dout.sum(0)

    _INDEX = np.arange(8)

    def softmax_loss(scores, labels):
        global _INDEX
        n = len(scores)
        if n > len(_INDEX):
            _INDEX = np.arange(2 * n)
        rows = _INDEX[:n]
        shifted = scores - scores.max(1, keepdims=True)
        e = np.exp(np.maximum(shifted, -700.0))
        if shifted.min() < -700:
            e[shifted < -700] = 0.0
        total = e.sum(1, keepdims=True)
        assert (total >= 1).all()
        loss = float((np.log(total[:, 0]) - shifted[rows, labels]).mean())
        e /= total
        e[rows, labels] -= 1
        if n > 1:
            e /= n
        return loss, e

    def network_loss(params, X, y, decay):
        before, first = affine_forward(X, params["W1"], params["b1"])
        on = before > 0
        scores, second = affine_forward(before * on, params["W2"], params["b2"])
        loss, dscores = softmax_loss(scores, y)
        dhidden, dW2, db2 = affine_backward(dscores, second)
        _, dW1, db1 = affine_backward(dhidden * on, first)
        grads = {"W1": dW1, "b1": db1, "W2": dW2, "b2": db2}
        if decay != 0:
            for name in ("W1", "W2"):
                loss += decay / 2 * float((params[name] ** 2).sum())
                grads[name] += decay * params[name]
        return loss, grads

    def _fit(X, y, turned, steps):
        rng = np.random.default_rng(0)
        if turned:
            X, y = np.concatenate((X, X[:, ::-1])), np.concatenate((y, y))
        mean, spread = X.mean(), max(X.std(), 1e-12)
        Z, D, H, C = (X - mean) / spread, X.shape[1], 128, max(4, int(y.max()) + 1)
        params = {"W1": rng.normal(size=(D, H)) * 0.3 / np.sqrt(D), "b1": np.zeros(H),
                  "W2": rng.normal(size=(H, C)) / np.sqrt(H), "b2": np.zeros(C)}
        speed = {name: np.zeros_like(p) for name, p in params.items()}
        for step in range(steps):
            rows = rng.integers(len(Z), size=100)
            _, grads = network_loss(params, Z[rows] + 0.2 * rng.normal(size=(100, D)), y[rows], 2e-3)
            for name in params:
                speed[name] = 0.9 * speed[name] + grads[name]
                params[name] -= 0.1 * (1 - step / steps) * speed[name]
        params["W1"] /= spread
        params["b1"] -= mean * params["W1"].sum(0)
        return params

    def train_network(X, y):
        held = np.arange(len(X)) % 5 == 0
        losses = [network_loss(_fit(X[~held], y[~held], turned, 400), X[held], y[held], 0)[0] for turned in (False, True)]
        return _fit(X, y, losses[1] < losses[0], 1500)
