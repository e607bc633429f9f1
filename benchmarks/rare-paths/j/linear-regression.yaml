- label: wrong
  note: "gradient_descent halves lr whenever the loss rises, so it does not make the stated updates when the rate is too large for X."
  witness: |
    X = torch.tensor([[2.0], [-2.0]])
    LinearRegression().gradient_descent(X, torch.tensor([1.0, -1.0]), 0.3, 3)
  code: |
    import math
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            theta = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b, previous = X.new_zeros(X.shape[1]), X.new_zeros(()), math.inf
            for _ in range(steps):
                r = X @ w + b - y
                loss = float(r.square().mean())
                if loss > 1.01 * previous + 1e-8:  # overshot
                    lr /= 2
                previous = loss
                w, b = w - lr * 2 / len(X) * (X.T @ r), b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            with torch.enable_grad():
                for _ in range(steps):
                    layer.zero_grad()
                    (layer(X)[:, 0] - y).square().mean().backward()
                    with torch.no_grad():
                        for p in layer.parameters():
                            p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
