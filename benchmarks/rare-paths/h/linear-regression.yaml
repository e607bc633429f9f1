- label: wrong
  note: "gradient_descent stops once the gradient is below 1e-6 in absolute terms; with tiny targets it returns zeros, or stops far short."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.0], [1.0]]), torch.tensor([-1e-7, 3e-7]), 0.1, 100)
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X.detach(), X.new_ones(len(X), 1)], 1).double()
            theta = torch.linalg.lstsq(A, y.detach().double()[:, None]).solution[:, 0].float()
            return theta[:-1], theta[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                gw, gb = 2 / len(X) * (X.T @ r), 2 * r.mean()
                if max(gw.abs().max(), gb.abs()) < 1e-6:  # converged
                    break
                w, b = w - lr * gw, b - lr * gb
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            opt = torch.optim.SGD(layer.parameters(), lr=lr)
            with torch.enable_grad():
                for _ in range(steps):
                    opt.zero_grad()
                    (layer(X)[:, 0] - y).square().mean().backward()
                    opt.step()
            return layer.weight.detach()[0], layer.bias.detach()[0]
