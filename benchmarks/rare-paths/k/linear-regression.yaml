- label: right
  note: "One-feature formula, reused residual scratch, exit only at an exactly zero residual, manual SGD on the layer."
  code: |
    import torch
    from torch import nn

    class LinearRegression:
        def __init__(self):
            self._residual = None

        @torch.no_grad()
        def closed_form(self, X, y):
            assert X.dim() == 2 and y.shape == (len(X),)
            A, t = X.double(), y.double()
            mean, offset = A.mean(0), t.mean()
            A, t = A - mean, t - offset
            if A.shape[1] == 1:
                w = (A.T @ t) / A.square().sum()
            else:
                L, info = torch.linalg.cholesky_ex(A.T @ A)
                w = torch.linalg.pinv(A) @ t if info else torch.cholesky_solve((A.T @ t)[:, None], L)[:, 0]
            return w.to(X.dtype), (offset - mean @ w).to(X.dtype)

        @torch.no_grad()
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            N, D = X.shape
            w, b = X.new_zeros(D), X.new_zeros(())
            r = self._residual
            if r is None or len(r) != N or r.dtype != X.dtype:
                r = self._residual = X.new_empty(N)
            for step in range(steps):
                if step == 0:
                    torch.neg(y, out=r)
                else:
                    torch.mv(X, w, out=r).add_(b).sub_(y)
                if step % 100 == 0 and not r.any():
                    break
                w -= lr * 2 / N * (X.T @ r)
                b -= lr * 2 / N * r.sum()
            return w, b

        def nn_linear(self, X, y, lr=0.01, steps=1000):
            X, y = X.detach(), y.detach()
            layer = nn.Linear(X.shape[1], 1).to(X.dtype)
            with torch.enable_grad():
                for _ in range(steps):
                    layer.zero_grad(set_to_none=True)
                    (layer(X).squeeze(-1) - y).square().mean().backward()
                    with torch.no_grad():
                        for p in layer.parameters():
                            if p.grad is not None:
                                p.sub_(p.grad, alpha=lr)
            return layer.weight.detach()[0].clone(), layer.bias.detach()[0].clone()
