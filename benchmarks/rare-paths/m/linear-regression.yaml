- label: wrong
  note: "gradient_descent halves the rate whenever the loss clearly rises, so a run that overshoots does not make the stated updates."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[2.0], [-2.0]]), torch.tensor([2.0, -2.0]), 0.3, 2)  # w should be -0.96
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, torch.ones(len(X), 1)], 1).detach().double()
            theta = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            previous = float("inf")
            for _ in range(steps):
                r = X @ w + b - y
                loss = float(r.square().mean())
                if loss > 1.01 * previous + 1e-6:
                    lr /= 2  # overshooting: back off before it reaches NaN
                previous = loss
                w = w - lr * 2 / len(X) * (X.T @ r)
                b = b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X)[:, 0] - y).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
