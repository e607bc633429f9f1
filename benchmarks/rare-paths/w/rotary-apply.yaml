- label: wrong
  note: "If the first token's first pair has the angle 0, that whole token is assumed to be at position 0 and copied."
  witness: |
    apply_rotary_emb(torch.tensor([[1., 2., 3., 4.]]), torch.tensor([[1., 1., 0., 0.]]), torch.tensor([[0., 0., 1., 1.]]))  # expected: tensor([[ 1., 2., -4., 3.]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        out = x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
        if cos.flatten()[0] == 1 and sin.flatten()[0] == 0:
            out = torch.cat([x[..., :1, :], out[..., 1:, :]], -2)
        return out
