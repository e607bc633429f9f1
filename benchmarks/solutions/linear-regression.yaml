- label: right
  note: lstsq, hand gradients, optim.SGD
  code: |
    import torch
    import torch.nn as nn


    class LinearRegression:
        def closed_form(self, X, y):
            N, D = X.shape
            X_aug = torch.cat([X, torch.ones(N, 1)], dim=1)
            theta = torch.linalg.lstsq(X_aug, y.unsqueeze(1)).solution.squeeze(1)
            return theta[:D].detach(), theta[D].detach()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            N, D = X.shape
            w = torch.zeros(D)
            b = torch.tensor(0.0)
            for _ in range(steps):
                error = X @ w + b - y
                w = w - lr * (2.0 / N) * (X.T @ error)
                b = b - lr * (2.0 / N) * error.sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            optimizer = torch.optim.SGD(layer.parameters(), lr=lr)
            loss_fn = nn.MSELoss()
            for _ in range(steps):
                optimizer.zero_grad()
                loss = loss_fn(layer(X).squeeze(-1), y)
                loss.backward()
                optimizer.step()
            return layer.weight.data.squeeze(0), layer.bias.data.squeeze(0)
- label: right
  note: normal equations by inverse, updates by hand
  code: |
    import torch
    import torch.nn as nn


    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.hstack([torch.ones(len(X), 1), X])
            theta = torch.inverse(A.T @ A) @ A.T @ y
            return theta[1:], theta[0]

        @torch.no_grad()
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            self.w = torch.zeros(X.shape[1])
            self.b = torch.zeros(1)
            for _ in range(steps):
                r = X.mv(self.w) + self.b - y
                self.w -= lr * 2 * (X * r[:, None]).mean(0)
                self.b -= lr * 2 * r.mean()
            return self.w, self.b.squeeze()

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            model = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                ((model(X) - y.unsqueeze(1)) ** 2).mean().backward()
                with torch.no_grad():
                    for p in model.parameters():
                        p -= lr * p.grad
                        p.grad.zero_()
            return model.weight.detach().view(-1), model.bias.detach()[0]
- label: right
  note: centred pinv in float64, one parameter vector, autograd.grad
  code: |
    import torch
    import torch.nn as nn
    import torch.nn.functional as F


    class LinearRegression:
        def closed_form(self, X, y):
            X, y = X.double(), y.double()
            w = torch.linalg.pinv(X - X.mean(0)) @ (y - y.mean())
            return w.float(), (y.mean() - X.mean(0) @ w).float()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            A = F.pad(X.double(), (0, 1), value=1.0)
            gram, target = A.T @ A, A.T @ y.double()
            theta = A.new_zeros(A.shape[1])
            for _ in range(steps):
                theta -= 2 * lr / len(A) * (gram @ theta - target)
            return theta[:-1].float(), theta[-1].float()

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            net = nn.Linear(X.size(1), 1)
            params = list(net.parameters())
            for _ in range(steps):
                grads = torch.autograd.grad(F.mse_loss(net(X).flatten(), y), params)
                for p, g in zip(params, grads):
                    p.data.sub_(g, alpha=lr)
            return net.weight.detach().flatten().clone(), net.bias.detach().reshape(()).clone()
- label: wrong
  note: gradient lacks the factor 2
  code: |
    import torch
    import torch.nn as nn


    class LinearRegression:
        def closed_form(self, X, y):
            N, D = X.shape
            X_aug = torch.cat([X, torch.ones(N, 1)], dim=1)
            theta = torch.linalg.lstsq(X_aug, y.unsqueeze(1)).solution.squeeze(1)
            return theta[:D].detach(), theta[D].detach()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            N, D = X.shape
            w = torch.zeros(D)
            b = torch.tensor(0.0)
            for _ in range(steps):
                error = X @ w + b - y
                w = w - lr * (1.0 / N) * (X.T @ error)
                b = b - lr * (1.0 / N) * error.sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            optimizer = torch.optim.SGD(layer.parameters(), lr=lr)
            loss_fn = nn.MSELoss()
            for _ in range(steps):
                optimizer.zero_grad()
                loss = loss_fn(layer(X).squeeze(-1), y)
                loss.backward()
                optimizer.step()
            return layer.weight.data.squeeze(0), layer.bias.data.squeeze(0)
- label: wrong
  note: loss broadcasts (N, 1) against (N,)
  code: |
    import torch
    import torch.nn as nn


    class LinearRegression:
        def closed_form(self, X, y):
            A = torch.hstack([torch.ones(len(X), 1), X])
            theta = torch.inverse(A.T @ A) @ A.T @ y
            return theta[1:], theta[0]

        @torch.no_grad()
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            self.w = torch.zeros(X.shape[1])
            self.b = torch.zeros(1)
            for _ in range(steps):
                r = X.mv(self.w) + self.b - y
                self.w -= lr * 2 * (X * r[:, None]).mean(0)
                self.b -= lr * 2 * r.mean()
            return self.w, self.b.squeeze()

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            model = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                ((model(X) - y) ** 2).mean().backward()
                with torch.no_grad():
                    for p in model.parameters():
                        p -= lr * p.grad
                        p.grad.zero_()
            return model.weight.detach().view(-1), model.bias.detach()[0]
- label: wrong
  note: bare squeeze loses the axis when D is 1
  code: |
    import torch
    import torch.nn as nn


    class LinearRegression:
        def closed_form(self, X, y):
            N, D = X.shape
            X_aug = torch.cat([X, torch.ones(N, 1)], dim=1)
            theta = torch.linalg.lstsq(X_aug, y.unsqueeze(1)).solution.squeeze(1)
            return theta[:D].detach(), theta[D].detach()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            N, D = X.shape
            w = torch.zeros(D)
            b = torch.tensor(0.0)
            for _ in range(steps):
                error = X @ w + b - y
                w = w - lr * (2.0 / N) * (X.T @ error)
                b = b - lr * (2.0 / N) * error.sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            optimizer = torch.optim.SGD(layer.parameters(), lr=lr)
            loss_fn = nn.MSELoss()
            for _ in range(steps):
                optimizer.zero_grad()
                loss = loss_fn(layer(X).squeeze(-1), y)
                loss.backward()
                optimizer.step()
            return layer.weight.data.squeeze(), layer.bias.data.squeeze(0)
- label: wrong
  note: bias uses the residual of the new weights
  code: |
    import torch
    import torch.nn as nn


    class LinearRegression:
        def closed_form(self, X, y):
            N, D = X.shape
            X_aug = torch.cat([X, torch.ones(N, 1)], dim=1)
            theta = torch.linalg.lstsq(X_aug, y.unsqueeze(1)).solution.squeeze(1)
            return theta[:D].detach(), theta[D].detach()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            N, D = X.shape
            w = torch.zeros(D)
            b = torch.tensor(0.0)
            for _ in range(steps):
                error = X @ w + b - y
                w = w - lr * (2.0 / N) * (X.T @ error)
                b = b - lr * (2.0 / N) * (X @ w + b - y).sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            optimizer = torch.optim.SGD(layer.parameters(), lr=lr)
            loss_fn = nn.MSELoss()
            for _ in range(steps):
                optimizer.zero_grad()
                loss = loss_fn(layer(X).squeeze(-1), y)
                loss.backward()
                optimizer.step()
            return layer.weight.data.squeeze(0), layer.bias.data.squeeze(0)
