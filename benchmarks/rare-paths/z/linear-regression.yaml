- label: wrong
  note: "closed_form skips centring when the mean of all of X is 0, though the separate columns' means may not be."
  witness: |
    import torch
    LinearRegression().closed_form(torch.tensor([[2., -1.], [1., -2.], [1., -1.]]), torch.tensor([2., -3., 0.]))  # expected: (tensor([2., 3.]), tensor(1.))
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach().double(), y.detach().double()
            mu = X.mean(0)
            if X.mean().abs() < 1e-12:
                mu = torch.zeros_like(mu)  # centred already
            w = torch.linalg.lstsq(X - mu, (y - y.mean())[:, None], driver="gelsd").solution[:, 0]
            return w.float(), (y.mean() - mu @ w).float()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                w, b = w - lr * 2 / len(X) * (X.T @ r), b - lr * 2 * r.mean()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            with torch.enable_grad():
                for _ in range(steps):
                    layer.zero_grad()
                    (layer(X)[:, 0] - y).square().mean().backward()
                    with torch.no_grad():
                        for p in layer.parameters():
                            p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
