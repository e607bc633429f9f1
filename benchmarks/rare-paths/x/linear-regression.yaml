- label: wrong
  note: "gradient_descent halves its rate whenever the loss grows by half, so it departs from the stated updates when lr overshoots."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-2.], [2.]]), torch.tensor([-2., 2.]), 0.3, 3)  # expected: (tensor([3.7440]), tensor(0.))
  code: |
    import math
    import torch
    from torch import nn


    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            solution = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return solution[:-1], solution[-1]

        @torch.no_grad()
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            w, b, last = X.new_zeros(X.shape[1]), X.new_zeros(()), math.inf
            for _ in range(steps):
                r = X @ w + b - y
                loss = r.square().mean().item()
                if loss > 1.5 * last + 1e-6:
                    lr /= 2
                last = loss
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
