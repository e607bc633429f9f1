- label: wrong
  note: "closed_form takes a y of mean zero to mean centred data and fits no intercept, which is wrong when X is not centred too."
  witness: |
    import torch
    LinearRegression().closed_form(torch.tensor([[0.0], [1.0], [2.0]]), torch.tensor([-2.0, 0.0, 2.0]))  # right: (tensor([2.]), tensor(-2.))
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.detach().double(), y.detach().double()
            if y.mean().abs() <= 1e-6 * y.abs().max():  # centred data has no intercept
                return torch.linalg.lstsq(X, y[:, None]).solution[:, 0].float(), torch.zeros(())
            A = torch.cat([X, X.new_ones(len(X), 1)], 1)
            theta = torch.linalg.lstsq(A, y[:, None]).solution[:, 0].float()
            return theta[:-1], theta[-1]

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
            for _ in range(steps):
                layer.zero_grad()
                (layer(X)[:, 0] - y).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
