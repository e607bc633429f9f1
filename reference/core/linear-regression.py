import torch
from torch import nn

from harness.author import mistake, right


class LinearRegression:
    def closed_form(self, X, y):
        A = torch.cat([X, X.new_ones(len(X), 1)], dim=1)
        theta = torch.linalg.solve(A.T @ A, A.T @ y)
        return theta[:-1], theta[-1]

    def gradient_descent(self, X, y, lr=0.01, steps=1000):
        w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
        rate = lr * 2 / len(X)
        for _ in range(steps):
            residual = X @ w + b - y
            w = w - rate * (X.T @ residual)
            b = b - rate * residual.sum()
        return w, b

    def nn_linear(self, X, y, lr=0.01, steps=1000):
        layer = nn.Linear(X.shape[1], 1, device=X.device)
        for _ in range(steps):
            layer.zero_grad()
            nn.functional.mse_loss(layer(X).squeeze(1), y).backward()
            with torch.no_grad():
                for p in layer.parameters():
                    p -= lr * p.grad
        return layer.weight.detach().squeeze(0), layer.bias.detach().squeeze(0)


@right
class ByLstsqAndOneMatrix:
    def closed_form(self, X, y):
        return _split(torch.linalg.lstsq(_with_ones(X), y[:, None]).solution[:, 0])

    def gradient_descent(self, X, y, lr=0.01, steps=1000):
        A = _with_ones(X)
        hessian, pull = 2 * A.T @ A / len(A), 2 * A.T @ y / len(A)
        theta = torch.zeros_like(pull)
        for _ in range(steps):
            theta -= lr * (hessian @ theta - pull)
        return _split(theta)

    def nn_linear(self, X, y, lr=0.01, steps=1000):
        A = _with_ones(X)
        layer = nn.Linear(A.shape[1], 1, bias=False).to(X.device)
        for _ in range(steps):
            loss = (A @ layer.weight[0] - y).square().mean()
            layer.weight.data -= lr * torch.autograd.grad(loss, layer.weight)[0]
        return _split(layer.weight.data[0])


@right
class ByInverse(LinearRegression):
    def closed_form(self, X, y):
        A = _with_ones(X)
        return _split(torch.inverse(A.T @ A) @ A.T @ y)


@right
class ByCentring(LinearRegression):
    def closed_form(self, X, y):
        w = torch.linalg.pinv(X - X.mean(0)) @ (y - y.mean())
        return w, y.mean() - X.mean(0) @ w


@mistake("closed_form fits w without an intercept, then b to what is left. Fit them together.")
class InterceptAfterwards(LinearRegression):
    def closed_form(self, X, y):
        w = torch.linalg.solve(X.T @ X, X.T @ y)
        return w, (y - X @ w).mean()


@mistake("closed_form gives b the shape (1,). It should be a 0-d tensor.")
class BiasAsVector(LinearRegression):
    def closed_form(self, X, y):
        w, b = super().closed_form(X, y)
        return w, b[None]


@mistake("The gradient has the factor 1/N. That of the mean squared error has 2/N.")
class HalfGradient(LinearRegression):
    def gradient_descent(self, X, y, lr=0.01, steps=1000):
        return super().gradient_descent(X, y, lr / 2, steps)


@mistake("The gradient is summed over the rows. It should be divided by N.")
class SummedGradient(LinearRegression):
    def gradient_descent(self, X, y, lr=0.01, steps=1000):
        return super().gradient_descent(X, y, lr * len(X), steps)


@mistake("b's update uses the new w. Both should be updated from the same residual.")
class OneAfterTheOther(LinearRegression):
    def gradient_descent(self, X, y, lr=0.01, steps=1000):
        w, b = X.new_zeros(X.shape[1]), X.new_zeros(())
        for _ in range(steps):
            w = w - lr * 2 / len(X) * X.T @ (X @ w + b - y)
            b = b - lr * 2 * (X @ w + b - y).mean()
        return w, b


@mistake("gradient_descent returns the exact fit. It should stop after `steps` updates.")
class NoDescent(LinearRegression):
    def gradient_descent(self, X, y, lr=0.01, steps=1000):
        return self.closed_form(X, y)


@mistake("In nn_linear, (N, 1) broadcasts against (N,), so every row learns the mean of y.")
class Broadcast(LinearRegression):
    def nn_linear(self, X, y, lr=0.01, steps=1000):
        return super().nn_linear(X, y.mean().expand_as(y), lr, steps)


@mistake("nn_linear reaches the fit without backpropagating through an nn.Linear.")
class NoLayer(LinearRegression):
    def nn_linear(self, X, y, lr=0.01, steps=1000):
        return self.closed_form(X, y)


@mistake("The results of nn_linear still require a gradient. Detach them.")
class StillAttached(LinearRegression):
    def nn_linear(self, X, y, lr=0.01, steps=1000):
        w, b = super().nn_linear(X, y, lr, steps)
        return w.requires_grad_(), b.requires_grad_()


def _with_ones(X):
    return nn.functional.pad(X, (0, 1), value=1)


def _split(theta):
    return theta[:-1], theta[-1]
