- label: wrong
  note: Stops descent when the gradient of w alone is zero, though b has yet to move.
  witness: |
    import torch
    LinearRegression().gradient_descent(torch.tensor([[1.0], [-1.0]]), torch.tensor([2.0, 2.0]), 0.1, 50)
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach().double(), y.detach().double()
            A = torch.cat([X, X.new_ones(len(X), 1)], 1)
            theta = torch.linalg.solve(A.T @ A, A.T @ y)
            return theta[:-1].float(), theta[-1].float()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                gw, gb = 2 / len(X) * (X.T @ r), 2 * r.mean()
                if not gw.any() and not w.any():
                    break
                w, b = w - lr * gw, b - lr * gb
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
- label: wrong
  note: Fits no intercept when y has mean zero, which is valid only if X is centred too.
  witness: |
    import torch
    LinearRegression().closed_form(torch.tensor([[0.0], [1.0], [2.0]]), torch.tensor([-2.0, 0.0, 2.0]))
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach().double(), y.detach().double()
            if y.mean().abs() <= 1e-7 * y.abs().max():
                return torch.linalg.solve(X.T @ X, X.T @ y).float(), torch.zeros(())
            A = torch.cat([X, X.new_ones(len(X), 1)], 1)
            theta = torch.linalg.solve(A.T @ A, A.T @ y)
            return theta[:-1].float(), theta[-1].float()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                gw, gb = 2 / len(X) * (X.T @ r), 2 * r.mean()
                w, b = w - lr * gw, b - lr * gb
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
- label: right
  note: Has closed forms for one feature and a constant target, and stops descent only at an exact fixed point.
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach().double(), y.detach().double()
            assert len(X) > X.shape[1]
            if (y == y[0]).all():
                return torch.zeros(X.shape[1]), y[0].float()
            if X.shape[1] == 1:
                c = X[:, 0] - X.mean()
                slope = (c @ (y - y.mean())) / (c @ c)
                return slope.reshape(1).float(), (y.mean() - slope * X.mean()).float()
            A = torch.cat([X, X.new_ones(len(X), 1)], 1)
            theta = torch.linalg.solve(A.T @ A, A.T @ y)
            return theta[:-1].float(), theta[-1].float()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                gw, gb = 2 / len(X) * (X.T @ r), 2 * r.mean()
                if gb == 0 and not gw.any():
                    break
                w, b = w - lr * gw, b - lr * gb
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
