- label: wrong
  note: "For a 4-D x with 2-D tables the layout is guessed from axis 1, so when the heads number S the tables run along the heads."
  witness: |
    apply_rotary_emb(torch.ones(1, 2, 2, 2), torch.tensor([[1., 1.], [0., 0.]]), torch.tensor([[0., 0.], [1., 1.]]))[0, 0]  # expected: tensor([[ 1., 1.], [-1., 1.]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if x.ndim == 4 and cos.ndim == 2 and x.shape[1] == len(cos):  # (B, S, heads, D)
            cos, sin = cos[:, None], sin[:, None]
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
