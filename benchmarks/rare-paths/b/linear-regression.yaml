- label: wrong
  note: "Fits no intercept in closed_form when y has mean zero; wrong if X is not centred too."
  witness: |
    LinearRegression().closed_form(torch.tensor([[0.0], [1.0], [2.0]]), torch.tensor([-2.0, 0.0, 2.0]))
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach(), y.detach()
            if y.mean().abs() < 1e-6 * y.abs().max():
                return torch.linalg.lstsq(X, y[:, None]).solution[:, 0], torch.tensor(0.0)
            A = torch.cat([X, torch.ones(len(X), 1)], 1)
            theta = torch.linalg.lstsq(A, y[:, None]).solution[:, 0]
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.tensor(0.0)
            for _ in range(steps):
                r = X @ w + b - y
                w = w - lr * 2 / len(X) * (X.T @ r)
                b = b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                F.mse_loss(layer(X)[:, 0], y).backward()
                for p in layer.parameters():
                    p.data -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
- label: right
  note: "Shares one argument check, solves in float64, and trains the layer with explicit SGD updates."
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        @staticmethod
        def _checked(X, y):
            if X.dim() != 2 or y.shape != X.shape[:1]:
                raise ValueError("expected X (N, D) and y (N,)")
            return X.detach(), y.detach()

        def closed_form(self, X, y):
            X, y = self._checked(X, y)
            if not y.any():
                return X.new_zeros(X.shape[1]), X.new_zeros(())
            design = torch.cat([X, X.new_ones(len(X), 1)], 1).double()
            solution = torch.linalg.lstsq(design, y.double()[:, None]).solution[:, 0].to(X.dtype)
            return solution[:-1].clone(), solution[-1].clone()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = self._checked(X, y)
            assert lr > 0 and steps >= 0
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            rate = 2 * lr / len(X)
            for _ in range(steps):
                r = X @ w + b - y
                w, b = w - rate * (X.T @ r), b - rate * r.sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = self._checked(X, y)
            layer = nn.Linear(X.shape[1], 1)
            with torch.enable_grad():
                for _ in range(steps):
                    layer.zero_grad()
                    (layer(X)[:, 0] - y).square().mean().backward()
                    with torch.no_grad():
                        for p in layer.parameters():
                            p.sub_(lr * p.grad)
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
