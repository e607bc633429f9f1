- label: wrong
  note: "Answers a constant target with the exact minimum in gradient_descent; wrong when the steps are too few to get there."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.0], [0.0], [1.0]]), torch.full((3,), 2.0), 0.1, 2)
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X.detach(), X.new_ones(len(X), 1)], 1).double()
            solution = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return solution[:-1], solution[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            if y.min() == y.max():
                return w, y[0].clone()
            for _ in range(steps):
                r = X @ w + b - y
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
