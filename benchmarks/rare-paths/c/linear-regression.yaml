- label: wrong
  note: "closed_form drops the intercept when y has mean zero, even if X is not centred."
  witness: |
    torch.manual_seed(0)
    LinearRegression().closed_form(torch.tensor([[0.0], [1.0], [2.0]]), torch.tensor([-2.0, 0.0, 2.0]))
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach().double(), y.detach().double()
            if y.mean().abs() < 1e-6 * y.abs().max():
                return torch.linalg.lstsq(X, y[:, None]).solution[:, 0].float(), torch.zeros(())
            A = torch.cat([X, torch.ones_like(X[:, :1])], 1)
            theta = torch.linalg.lstsq(A, y[:, None]).solution[:, 0].float()
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                w, b = w - lr * 2 / len(y) * (X.T @ r), b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            optimizer = torch.optim.SGD(layer.parameters(), lr=lr)
            for _ in range(steps):
                optimizer.zero_grad()
                F.mse_loss(layer(X.detach())[:, 0], y.detach()).backward()
                optimizer.step()
            return layer.weight.detach()[0], layer.bias.detach()[0]
- label: right
  note: "Shared checks, a direct solve for a square system and manual SGD on the layer."
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        @staticmethod
        def _checked(X, y):
            if X.dim() != 2 or y.shape != X.shape[:1]:
                raise ValueError("expected X of shape (N, D) and y of shape (N,)")
            return X.detach(), y.detach()

        def closed_form(self, X, y):
            X, y = self._checked(X, y)
            A = torch.cat([X, torch.ones_like(X[:, :1])], 1).double()
            if A.shape[0] == A.shape[1]:
                theta = torch.linalg.solve(A, y.double())
            else:
                theta = torch.linalg.lstsq(A, y.double()[:, None], driver="gelsd").solution[:, 0]
            return theta[:-1].to(X.dtype), theta[-1].to(X.dtype)

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = self._checked(X, y)
            assert lr > 0 and steps >= 0
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            rate = 2 * lr / len(y)
            for _ in range(steps):
                r = X @ w + b - y
                w, b = w - rate * (X.T @ r), b - rate * r.sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = self._checked(X, y)
            assert lr > 0 and steps >= 0
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                with torch.enable_grad():
                    (layer(X)[:, 0] - y).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
