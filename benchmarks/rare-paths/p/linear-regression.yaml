- label: wrong
  note: gradient_descent stops early once the gradient is below an absolute 1e-5, which on tiny targets is at once.
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[1.], [-1.]]), torch.tensor([2e-6, -2e-6]), 0.1, 100)[0] * 1e6  # expected: tensor([2.0000])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn
    class LinearRegression:
        def closed_form(self, X, y):
            A = F.pad(X.detach(), (0, 1), value=1.0).double()
            s = (torch.linalg.pinv(A) @ y.detach().double()).float()
            return s[:-1], s[-1]
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                gw, gb = 2 * X.T @ r / len(X), 2 * r.mean()
                if gw.abs().max() < 1e-5 and gb.abs() < 1e-5:
                    break
                w, b = w - lr * gw, b - lr * gb
            return w, b
        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            opt = torch.optim.SGD(layer.parameters(), lr=lr)
            for _ in range(steps):
                opt.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                opt.step()
            return layer.weight.detach()[0], layer.bias.detach()[0]
