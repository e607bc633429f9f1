- label: right
  note: "Loops over examples; minibatch gradient descent with the global generator."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n


    def network_loss(params, X, y, decay):
        loss = 0.0
        grads = {}
        for key in params:
            grads[key] = np.zeros(params[key].shape)
        for i in range(len(X)):
            pre, first = affine_forward(X[i:i + 1], params["W1"], params["b1"])
            scores, second = affine_forward(np.maximum(pre, 0), params["W2"], params["b2"])
            one, dscores = softmax_loss(scores, y[i:i + 1])
            dhidden, dW2, db2 = affine_backward(dscores, second)
            dhidden[pre < 0] = 0
            dx, dW1, db1 = affine_backward(dhidden, first)
            loss += one / len(X)
            for key, grad in [("W1", dW1), ("b1", db1), ("W2", dW2), ("b2", db2)]:
                grads[key] += grad / len(X)
        for key in ["W1", "W2"]:
            loss += decay / 2 * (params[key] ** 2).sum()
            grads[key] += decay * params[key]
        return float(loss), grads


    def train_network(X, y):
        np.random.seed(0)
        params = {
            "W1": np.random.randn(36, 100) * 0.2,
            "b1": np.zeros(100),
            "W2": np.random.randn(100, 4) * 0.1,
            "b2": np.zeros(4),
        }
        for epoch in range(50):
            rate = 0.3 if epoch < 40 else 0.05
            order = np.random.permutation(len(X))
            for start in range(0, len(X), 10):
                batch = order[start:start + 10]
                loss, grads = network_loss(params, X[batch], y[batch], 0.001)
                for key in params:
                    params[key] = params[key] - rate * grads[key]
        return params
- label: right
  note: "Composes the earlier layers; full-batch descent with momentum."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n


    def network_loss(params, X, y, decay):
        W1, W2 = params["W1"], params["W2"]
        pre, first = affine_forward(X, W1, params["b1"])
        scores, second = affine_forward(np.maximum(pre, 0), W2, params["b2"])
        loss, dscores = softmax_loss(scores, y)
        loss += 0.5 * decay * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
        dhidden, dW2, db2 = affine_backward(dscores, second)
        dpre = dhidden * (pre > 0)
        _, dW1, db1 = affine_backward(dpre, first)
        return loss, {"W1": dW1 + decay * W1, "b1": db1, "W2": dW2 + decay * W2, "b2": db2}


    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 96, 4
        params = {
            "W1": rng.normal(size=(D, H)) * np.sqrt(2 / D),
            "b1": np.zeros(H),
            "W2": rng.normal(size=(H, C)) * np.sqrt(1 / H),
            "b2": np.zeros(C),
        }
        velocity = {key: np.zeros_like(value) for key, value in params.items()}
        for _ in range(600):
            _, grads = network_loss(params, X, y, 1e-3)
            for key in params:
                velocity[key] = 0.9 * velocity[key] - 0.2 * grads[key]
                params[key] += velocity[key]
        return params
- label: right
  note: "Closure layers; Adam on centred, half-turned images, with the centring folded into b1."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        padded = np.c_[x, np.ones(len(x))]
        stacked = np.vstack([w, b])

        def pullback(dout):
            both = np.einsum("nd,nm->dm", padded, dout)
            return np.einsum("nm,dm->nd", dout, stacked[:-1]), both[:-1], both[-1]

        return padded.dot(stacked), pullback


    def affine_backward(dout, cache):
        return cache(dout)


    def softmax_loss(scores, labels):
        hot = np.eye(scores.shape[1])[labels]
        margins = scores - np.take_along_axis(scores, labels[:, None], 1)
        surprise = np.logaddexp.reduce(margins, axis=1)
        return surprise.mean().item(), (np.exp(margins - surprise[:, None]) - hot) / len(hot)


    def network_loss(params, X, y, decay):
        pre, first = affine_forward(X, params["W1"], params["b1"])
        gate = np.heaviside(pre, 0)
        scores, second = affine_forward(pre * gate, params["W2"], params["b2"])
        loss, upstream = softmax_loss(scores, y)
        grads = {}
        upstream, grads["W2"], grads["b2"] = affine_backward(upstream, second)
        _, grads["W1"], grads["b1"] = affine_backward(upstream * gate, first)
        for key in ("W1", "W2"):
            loss += decay * np.linalg.norm(params[key]) ** 2 / 2
            grads[key] = grads[key] + decay * params[key]
        return loss, grads


    def train_network(X, y):
        rng = np.random.RandomState(3)
        X, y = np.vstack([X, X[:, ::-1]]), np.tile(y, 2)
        mean = X.mean(0)
        X = X - mean
        shapes = dict(W1=(36, 128), b1=(128,), W2=(128, 4), b2=(4,))
        params = {key: rng.uniform(-0.15, 0.15, shape) for key, shape in shapes.items()}
        m, v = dict.fromkeys(params, 0.0), dict.fromkeys(params, 0.0)
        for t in range(1, 1001):
            rows = rng.choice(len(X), 128)
            for key, g in network_loss(params, X[rows], y[rows], 1e-3)[1].items():
                m[key] = 0.9 * m[key] + 0.1 * g
                v[key] = 0.999 * v[key] + 0.001 * g * g
                step = m[key] / (1 - 0.9 ** t) / (np.sqrt(v[key] / (1 - 0.999 ** t)) + 1e-8)
                params[key] -= 0.01 * (1 - t / 1100) * step
        params["b1"] -= mean @ params["W1"]
        return params
- label: wrong
  note: "Common: the backward pass skips the ReLU's mask."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n


    def network_loss(params, X, y, decay):
        W1, W2 = params["W1"], params["W2"]
        pre, first = affine_forward(X, W1, params["b1"])
        scores, second = affine_forward(np.maximum(pre, 0), W2, params["b2"])
        loss, dscores = softmax_loss(scores, y)
        loss += 0.5 * decay * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
        dhidden, dW2, db2 = affine_backward(dscores, second)
        dpre = dhidden
        _, dW1, db1 = affine_backward(dpre, first)
        return loss, {"W1": dW1 + decay * W1, "b1": db1, "W2": dW2 + decay * W2, "b2": db2}


    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 96, 4
        params = {
            "W1": rng.normal(size=(D, H)) * np.sqrt(2 / D),
            "b1": np.zeros(H),
            "W2": rng.normal(size=(H, C)) * np.sqrt(1 / H),
            "b2": np.zeros(C),
        }
        velocity = {key: np.zeros_like(value) for key, value in params.items()}
        for _ in range(600):
            _, grads = network_loss(params, X, y, 1e-3)
            for key in params:
                velocity[key] = 0.9 * velocity[key] - 0.2 * grads[key]
                params[key] += velocity[key]
        return params
- label: wrong
  note: "Common: the weights start at zero, so nothing is learned."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n


    def network_loss(params, X, y, decay):
        W1, W2 = params["W1"], params["W2"]
        pre, first = affine_forward(X, W1, params["b1"])
        scores, second = affine_forward(np.maximum(pre, 0), W2, params["b2"])
        loss, dscores = softmax_loss(scores, y)
        loss += 0.5 * decay * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
        dhidden, dW2, db2 = affine_backward(dscores, second)
        dpre = dhidden * (pre > 0)
        _, dW1, db1 = affine_backward(dpre, first)
        return loss, {"W1": dW1 + decay * W1, "b1": db1, "W2": dW2 + decay * W2, "b2": db2}


    def train_network(X, y):
        D, H, C = X.shape[1], 96, 4
        params = {
            "W1": np.zeros((D, H)),
            "b1": np.zeros(H),
            "W2": np.zeros((H, C)),
            "b2": np.zeros(C),
        }
        velocity = {key: np.zeros_like(value) for key, value in params.items()}
        for _ in range(600):
            _, grads = network_loss(params, X, y, 1e-3)
            for key in params:
                velocity[key] = 0.9 * velocity[key] - 0.2 * grads[key]
                params[key] += velocity[key]
        return params
- label: wrong
  note: "Subtle: the loss decays the biases too."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n


    def network_loss(params, X, y, decay):
        W1, W2 = params["W1"], params["W2"]
        pre, first = affine_forward(X, W1, params["b1"])
        scores, second = affine_forward(np.maximum(pre, 0), W2, params["b2"])
        loss, dscores = softmax_loss(scores, y)
        loss += 0.5 * decay * sum(np.sum(p ** 2) for p in params.values())
        dhidden, dW2, db2 = affine_backward(dscores, second)
        dpre = dhidden * (pre > 0)
        _, dW1, db1 = affine_backward(dpre, first)
        return loss, {"W1": dW1 + decay * W1, "b1": db1, "W2": dW2 + decay * W2, "b2": db2}


    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 96, 4
        params = {
            "W1": rng.normal(size=(D, H)) * np.sqrt(2 / D),
            "b1": np.zeros(H),
            "W2": rng.normal(size=(H, C)) * np.sqrt(1 / H),
            "b2": np.zeros(C),
        }
        velocity = {key: np.zeros_like(value) for key, value in params.items()}
        for _ in range(600):
            _, grads = network_loss(params, X, y, 1e-3)
            for key in params:
                velocity[key] = 0.9 * velocity[key] - 0.2 * grads[key]
                params[key] += velocity[key]
        return params
- label: wrong
  note: "Subtle: divides the gradient of the decay term by N too."
  code: |
    import numpy as np


    def affine_forward(x, w, b):
        return x @ w + b, (x, w)


    def affine_backward(dout, cache):
        x, w = cache
        return dout @ w.T, x.T @ dout, dout.sum(axis=0)


    def softmax_loss(scores, labels):
        n = len(scores)
        shifted = scores - scores.max(axis=1, keepdims=True)
        logp = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        loss = -logp[np.arange(n), labels].mean()
        grad = np.exp(logp)
        grad[np.arange(n), labels] -= 1
        return loss, grad / n


    def network_loss(params, X, y, decay):
        W1, W2 = params["W1"], params["W2"]
        pre, first = affine_forward(X, W1, params["b1"])
        scores, second = affine_forward(np.maximum(pre, 0), W2, params["b2"])
        loss, dscores = softmax_loss(scores, y)
        loss += 0.5 * decay * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
        dhidden, dW2, db2 = affine_backward(dscores, second)
        dpre = dhidden * (pre > 0)
        _, dW1, db1 = affine_backward(dpre, first)
        return loss, {"W1": dW1 + decay * W1 / len(X), "b1": db1, "W2": dW2 + decay * W2 / len(X), "b2": db2}


    def train_network(X, y):
        rng = np.random.default_rng(0)
        D, H, C = X.shape[1], 96, 4
        params = {
            "W1": rng.normal(size=(D, H)) * np.sqrt(2 / D),
            "b1": np.zeros(H),
            "W2": rng.normal(size=(H, C)) * np.sqrt(1 / H),
            "b2": np.zeros(C),
        }
        velocity = {key: np.zeros_like(value) for key, value in params.items()}
        for _ in range(600):
            _, grads = network_loss(params, X, y, 1e-3)
            for key in params:
                velocity[key] = 0.9 * velocity[key] - 0.2 * grads[key]
                params[key] += velocity[key]
        return params
