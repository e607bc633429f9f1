- label: wrong
  note: "The root mean square is taken before eps joins it by hypot, so a row of zeros has a NaN gradient."
  witness: |
    x = torch.zeros(2, requires_grad=True)
    rms_norm(x, torch.ones(2), 0.01).sum().backward()
    x.grad  # expected: tensor([10., 10.])
  code: |
    import torch

    def rms_norm(x, weight, eps=1e-6):
        square = x.square().mean(-1, keepdim=True)
        return weight * x / torch.hypot(square.sqrt(), x.new_tensor(eps ** 0.5))
