- label: wrong
  note: "gradient_descent clips each gradient to 1000 in size, so its early steps are wrong for large targets."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.], [1.]]), torch.tensor([5000., 5000.]), 0.1, 1)[1]  # expected: 1000.0
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            theta = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                w = w - lr * (2 / len(X) * (X.T @ r)).clamp(-1e3, 1e3)
                b = b - lr * (2 * r.mean()).clamp(-1e3, 1e3)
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
