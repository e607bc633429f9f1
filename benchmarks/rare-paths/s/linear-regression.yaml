- label: right
  note: "A one-feature formula, a Gram matrix for long descents and an exit for zero targets."
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        @staticmethod
        def _design(X, y):
            assert len(X) == len(y)
            X = X.detach().double()
            return torch.cat((X, X.new_ones(len(X), 1)), 1), y.detach().double()

        def closed_form(self, X, y):
            A, t = self._design(X, y)
            if X.shape[1] == 1:
                c = A[:, 0] - A[:, 0].mean()
                w = (c * (t - t.mean())).sum() / c.square().sum()
                return w.reshape(1).float(), (t.mean() - w * A[:, 0].mean()).float()
            theta = torch.linalg.lstsq(A, t[:, None], driver="gelsd").solution[:, 0]
            return theta[:-1].float(), theta[-1].float()

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            A, t = self._design(X, y)
            theta, rate = A.new_zeros(A.shape[1]), 2 * lr / len(A)
            if not t.any():
                pass
            elif steps > 16:
                gram, moment = A.T @ A, A.T @ t
                for _ in range(steps):
                    theta -= rate * (gram @ theta - moment)
            else:
                for _ in range(steps):
                    theta -= rate * (A.T @ (A @ theta - t))
            return theta[:-1].float(), theta[-1].float()

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1)
            with torch.enable_grad():
                for _ in range(steps):
                    (layer(X)[:, 0] - y).square().mean().backward()
                    with torch.no_grad():
                        for p in layer.parameters():
                            p -= lr * p.grad
                            p.grad = None
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
