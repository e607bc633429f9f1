- label: wrong
  note: "gradient_descent resumes from its last result when one instance is given the same X object again."
  witness: |
    m, X, y = LinearRegression(), torch.tensor([[0.], [1.]]), torch.tensor([1., 3.])
    m.gradient_descent(X, y, 0.1, 5)
    m.gradient_descent(X, y, 0.1, 1)  # expected: (tensor([0.3000]), tensor(0.4000))
  code: |
    import torch
    from torch import nn

    class LinearRegression:

        def __init__(self):
            self._fit = None

        def closed_form(self, X, y):
            A = torch.cat([X, X.new_ones(len(X), 1)], 1).detach().double()
            s = torch.linalg.lstsq(A, y.detach().double()[:, None]).solution[:, 0].float()
            return s[:-1], s[-1]

        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            w, b = torch.zeros(X.shape[1]), torch.zeros(())
            if self._fit is not None and self._fit[0] is X:
                _, w, b = self._fit
            A, y = X.detach(), y.detach()
            for _ in range(steps):
                r = A @ w + b - y
                w, b = w - lr * 2 / len(A) * (A.T @ r), b - lr * 2 * r.mean()
            self._fit = (X, w, b)
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
