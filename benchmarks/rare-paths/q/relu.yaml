- label: wrong
  note: "The gate is x over its size plus 1e-20, which is not 1 for extremely small positive inputs."
  witness: |
    x = torch.tensor([1e-22, 1.], requires_grad=True)
    relu(x).sum().backward()
    x.grad  # expected: tensor([1., 1.])
  code: |
    def relu(x):
        size = x.detach().abs()
        gate = (x.detach() + size) / (2 * size + 1e-20)
        return x * gate
