- label: wrong
  note: Gradient descent stops once the gradient of w vanishes, though b may still be far off.
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[1.], [-1.]]), torch.tensor([3., 3.]), 0.1, 50)  # expected: (tensor([0.]), tensor(3.0000))
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, torch.ones(len(X), 1)], 1).detach().double()
            s = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return s[:-1], s[-1]
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                dw = 2 / len(X) * X.T @ r
                w, b = w - lr * dw, b - lr * 2 * r.mean()
                if dw.abs().max() < 1e-9:
                    break
            return w, b
        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X)[:, 0] - y).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
