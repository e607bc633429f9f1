- label: wrong
  note: gradient_descent warm-starts from its last result when one instance is called again with the same width.
  witness: |
    m=LinearRegression(); X=torch.tensor([[0.],[1.]]); y=torch.ones(2); m.gradient_descent(X,y,.1,1), m.gradient_descent(X,y,.1,1)
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F

    class LinearRegression:
        w = b = None
        def closed_form(self, X, y):
            A = F.pad(X.detach().double(), (0, 1), value=1.0)
            s = (torch.linalg.pinv(A) @ y.detach().double()).float()
            return s[:-1], s[-1]
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            if self.w is None or len(self.w) != X.shape[1]:
                self.w, self.b = X.new_zeros(X.shape[1]), X.new_zeros(())
            for _ in range(steps):
                r = X @ self.w + self.b - y
                self.w, self.b = self.w - lr * 2 / len(X) * (X.T @ r), self.b - lr * 2 * r.mean()
            return self.w, self.b
        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
