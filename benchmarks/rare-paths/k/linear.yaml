- label: right
  note: "Vector, matrix, one-input and batched paths, zero bias skipped without gradients."
  code: |
    import torch

    class SimpleLinear:
        def __init__(self, in_features, out_features):
            assert in_features > 0 and out_features > 0
            self.in_features, self.out_features = in_features, out_features
            self.weight = torch.randn(out_features, in_features)
            if in_features > 1:
                self.weight.mul_(in_features ** -0.5)
            self.weight.requires_grad_()
            self.bias = torch.zeros(out_features, requires_grad=True)

        def forward(self, x):
            if x.shape[-1] != self.in_features:
                raise ValueError("wrong width")
            if not torch.is_grad_enabled() and not self.bias.any():
                return x @ self.weight.T
            if self.in_features == 1:
                return x * self.weight[:, 0] + self.bias
            if x.dim() == 1:
                return torch.addmv(self.bias, self.weight, x)
            flat = torch.addmm(self.bias, x.reshape(-1, self.in_features), self.weight.T)
            return flat if x.dim() == 2 else flat.view(*x.shape[:-1], self.out_features)

        __call__ = forward
