- label: right
  note: multiplies by a float mask
  code: |
    import torch


    def relu(x: torch.Tensor) -> torch.Tensor:
        return x * (x > 0).float()
- label: right
  note: torch.max against a scalar zero tensor
  code: |
    import torch


    def relu(x):
        return torch.max(x, torch.tensor(0.0))
- label: right
  note: custom autograd Function, masked assignment on clones
  code: |
    import torch


    class Rectify(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            out = x.clone()
            out[x < 0] = 0
            return out

        @staticmethod
        def backward(ctx, grad_output):
            (x,) = ctx.saved_tensors
            grad = grad_output.clone()
            grad[x < 0] = 0
            return grad


    def relu(x):
        return Rectify.apply(x)
- label: wrong
  note: writes into the input
  code: |
    import torch


    def relu(x):
        x[x < 0] = 0
        return x
- label: wrong
  note: rebuilds the tensor from Python floats, so no gradient
  code: |
    import torch


    def relu(x):
        values = [max(0.0, v) for v in x.flatten().tolist()]
        return torch.tensor(values).reshape(x.shape)
- label: wrong
  note: zeros of shape (1,) turn a 0-d input into 1-d
  code: |
    import torch


    def relu(x):
        return torch.maximum(x, torch.zeros(1))
- label: wrong
  note: custom backward returns the mask and ignores the upstream gradient
  code: |
    import torch


    class Rectify(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.save_for_backward(x)
            out = x.clone()
            out[x < 0] = 0
            return out

        @staticmethod
        def backward(ctx, grad_output):
            (x,) = ctx.saved_tensors
            grad = torch.ones_like(x)
            grad[x < 0] = 0
            return grad


    def relu(x):
        return Rectify.apply(x)
