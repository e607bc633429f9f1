- label: wrong
  note: "gradient_descent stops as soon as the loss is below 1e-6, which is at once for very small targets."
  witness: |
    import torch
    X = torch.tensor([[1.0], [-1.0]])
    LinearRegression().gradient_descent(X, torch.tensor([9e-4, -9e-4]), 0.1, 100)[0]  # expected: tensor([0.0009])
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
                if (r * r).mean() < 1e-6:
                    break
                w, b = w - lr * 2 / len(X) * (X.T @ r), b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                ((layer(X.detach())[:, 0] - y.detach()) ** 2).mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
