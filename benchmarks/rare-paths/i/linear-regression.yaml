- label: wrong
  note: "gradient_descent stops as soon as the gradient of w vanishes, though b may be far from settled, as with centred features."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.0], [1.0]]), torch.tensor([5.0, 5.0]), 0.1, 100)  # b should be 5
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            theta = torch.linalg.lstsq(A, y.detach().double()[:, None]).solution[:, 0].float()
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                dw = 2 / len(X) * (X.T @ r)
                w, b = w - lr * dw, b - lr * 2 * r.mean()
                if dw.abs().max() < 1e-12:
                    break  # converged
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
