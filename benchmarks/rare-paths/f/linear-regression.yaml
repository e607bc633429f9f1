- label: wrong
  note: "Stops gradient descent when the gradient of w vanishes, whatever that of b; wrong when y is uncorrelated with centred features."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.0], [0.0], [1.0]]), torch.tensor([4.0, 1.0, 4.0]), 0.1, 20)
  code: |
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X.detach(), torch.ones(len(X), 1)], 1).double()
            solution = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return solution[:-1], solution[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                grad_w = 2 / len(X) * (X.T @ r)
                if grad_w.abs().max() < 1e-9:
                    break
                w, b = w - lr * grad_w, b - lr * 2 * r.mean()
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
