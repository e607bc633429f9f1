- label: wrong
  note: "Gradient descent stops once an update is below 1e-7, so tiny targets with a small rate never leave zero."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[-1.0], [1.0]]), torch.tensor([-3e-5, 3e-5]), 0.001, 1000)[0] * 1e5  # expected: tensor([2.5948])
  code: |
    import torch
    import torch.nn.functional as F
    from torch import nn

    class LinearRegression:
        def closed_form(self, X, y):
            A = F.pad(X.detach().double(), (0, 1), value=1.0)
            theta = torch.linalg.solve(A.T @ A, A.T @ y.detach().double()).float()
            return theta[:-1], theta[-1]
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            A, y = F.pad(X.detach(), (0, 1), value=1.0), y.detach()
            theta = A.new_zeros(A.shape[1])
            for _ in range(steps):
                update = lr * 2 / len(A) * (A.T @ (A @ theta - y))
                if update.abs().max() < 1e-7:
                    break
                theta = theta - update
            return theta[:-1], theta[-1]
        @torch.enable_grad()
        def nn_linear(self, X, y, lr=0.01, steps=1000):
            layer = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                layer.zero_grad()
                (layer(X.detach())[:, 0] - y.detach()).square().mean().backward()
                with torch.no_grad():
                    for p in layer.parameters():
                        p -= lr * p.grad
            return layer.weight.detach()[0], layer.bias.detach()[0]
