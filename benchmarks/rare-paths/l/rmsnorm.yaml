- label: wrong
  note: "Gives an all-zero vector the gain 0, so its gradient is 0 and not weight / sqrt(eps)."
  witness: |
    x = torch.zeros(2, requires_grad=True)
    rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        square = x.square().mean(-1, keepdim=True)
        gain = torch.rsqrt(square + eps)
        gain = gain.masked_fill(square == 0, 0.0)
        return x * gain * weight
