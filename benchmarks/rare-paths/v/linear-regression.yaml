- label: wrong
  note: "Gradient descent stops once the gradient is below an absolute 1e-6, which for tiny targets is at the very start."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.], [1.]]), torch.tensor([-4e-7, 4e-7]), 0.1, 100)[0] * 1e7  # expected: tensor([4.0000])
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, torch.ones(len(X), 1)], 1).detach().double()
            s = torch.linalg.lstsq(A, y.detach().double()[:, None]).solution[:, 0].float()
            return s[:-1], s[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                gw, gb = 2 * X.T @ r / len(X), 2 * r.mean()
                if gw.abs().max() < 1e-6 and gb.abs() < 1e-6:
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
            return layer.weight.detach()[0], layer.bias.detach()[0]
