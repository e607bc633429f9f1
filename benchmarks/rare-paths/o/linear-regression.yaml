- label: wrong
  note: "Gradient descent stops on an absolute gradient tolerance, at once for tiny targets."
  witness: |
    LinearRegression().gradient_descent(torch.tensor([[1.],[-1.]]),torch.tensor([2e-5,-2e-5]),.1,100)  # expected: w 2e-5
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    class LinearRegression:
        def closed_form(self, X, y):
            s = torch.linalg.lstsq(F.pad(X.detach().double(), (0, 1), value=1.0), y.detach().double()[:, None]).solution[:, 0].float()
            return s[:-1], s[-1]
        def gradient_descent(self, X, y, lr=0.01, steps=1000):
            A, y = F.pad(X.detach(), (0, 1), value=1.0), y.detach()
            s = torch.zeros(A.shape[1])
            for _ in range(steps):
                g = 2 / len(A) * (A.T @ (A @ s - y))
                if g.norm() < 5e-5:
                    break
                s = s - lr * g
            return s[:-1], s[-1]
        def nn_linear(self, X, y, lr=0.01, steps=1000):
            m = nn.Linear(X.shape[1], 1)
            for _ in range(steps):
                m.zero_grad()
                (m(X.detach())[:, 0] - y.detach()).square().mean().backward()
                for p in m.parameters():
                    p.data -= lr * p.grad
            return m.weight.detach()[0], m.bias.detach()[0]
