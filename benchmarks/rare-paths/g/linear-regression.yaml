- label: wrong
  note: "gradient_descent stops at scikit-learn's absolute tolerance on the gradient, so on targets of about 1e-4 or less it returns zeros or stops far short."
  witness: |
    import torch
    X = torch.tensor([[1.0], [-1.0], [0.0]])
    1e5 * LinearRegression().gradient_descent(X, 5e-5 * X[:, 0], 0.1, 200)[0]
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            solution = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return solution[:-1], solution[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ w + b - y
                dw, db = 2 * X.T @ r / len(X), 2 * r.mean()
                if max(dw.abs().max(), db.abs()) < 1e-4:  # converged
                    break
                w, b = w - lr * dw, b - lr * db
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
