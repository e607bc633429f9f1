- label: wrong
  note: "gradient_descent halves lr whenever the loss passes its starting value, so a run whose rate is too large does not make the stated updates."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[3.0], [-3.0]]), torch.tensor([1.0, -2.0]), 0.2, 3)
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X.detach(), X.new_ones(len(X), 1)], 1).double()
            s = torch.linalg.lstsq(A, y.detach().double()[:, None]).solution[:, 0].float()
            return s[:-1], s[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            start = y @ y
            for _ in range(steps):
                r = X @ w + b - y
                if r @ r > 1.01 * start:
                    lr /= 2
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
