- label: wrong
  note: "Tables whose two halves are equal are guessed to be split-half, so the wrong channels are paired when the angles repeat."
  witness: |
    import torch
    apply_rotary_emb(torch.tensor([[1., 2., 3., 4.]]), torch.zeros(1, 4), torch.ones(1, 4))  # expected: tensor([[-2., 1., -4., 3.]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if torch.equal(*cos.chunk(2, -1)) and torch.equal(*sin.chunk(2, -1)):
            a, b = x.chunk(2, -1)  # a split-half table
            return x * cos + torch.cat([-b, a], -1) * sin
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
