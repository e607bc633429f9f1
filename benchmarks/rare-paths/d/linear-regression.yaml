- label: wrong
  note: "gradient_descent holds the bias at 0 when y has mean zero; wrong when X is not centred too."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[0.0], [1.0], [2.0]]), torch.tensor([-2.0, 0.0, 2.0]), 0.1, 100)
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            theta = torch.linalg.lstsq(A, y.detach().double()[:, None], driver="gelsd").solution[:, 0].to(X.dtype)
            return theta[:-1].clone(), theta[-1].clone()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            intercept = abs(float(y.mean())) > 1e-6
            for _ in range(steps):
                r = X @ w + b - y
                w = w - lr * 2 / len(X) * (X.T @ r)
                if intercept:
                    b = b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                with torch.enable_grad():
                    (layer(X)[:, 0] - y).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
- label: right
  note: "Checks the data, solves in float64, and trains the layer under enable_grad with manual SGD updates."
  code: |
    import torch
    from torch import nn


    def _check(X, y):
        if X.dim() != 2 or y.shape != X.shape[:1]:
            raise ValueError("expected X of shape (N, D) and y of shape (N,)")


    class LinearRegression:
        def closed_form(self, X, y):
            _check(X, y)
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            theta = torch.linalg.lstsq(A, y.detach().double()[:, None], driver="gelsd").solution[:, 0].to(X.dtype)
            return theta[:-1].clone(), theta[-1].clone()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            _check(X, y)
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            if steps <= 0 or not y.any():
                return w, b
            for _ in range(steps):
                r = X @ w + b - y
                w = w - lr * 2 / len(X) * (X.T @ r)
                b = b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            _check(X, y)
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                with torch.enable_grad():
                    (layer(X)[:, 0] - y).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
