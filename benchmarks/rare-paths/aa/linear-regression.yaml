- label: wrong
  note: "gradient_descent clips the gradient's norm at 1000, so its early steps are too short when the targets are in the thousands."
  witness: |
    import torch
    LinearRegression().gradient_descent(torch.tensor([[-1.0], [1.0]]), torch.tensor([3000.0, 3000.0]), 0.1, 1)[1].item()  # right: 600.0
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
                gw, gb = 2 / len(X) * (X.T @ r), 2 * r.mean()
                norm = float((gw @ gw + gb * gb).sqrt())
                if norm > 1000:
                    gw, gb = gw * (1000 / norm), gb * (1000 / norm)
                w, b = w - lr * gw, b - lr * gb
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
