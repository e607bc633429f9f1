- label: wrong
  note: Guesses the layout (B, S, heads, D) when axis 1 matches the table, which is wrong when there are as many heads as tokens.
  witness: |
    apply_rotary_emb(torch.ones(1, 2, 2, 2), torch.tensor([[1., 1.], [0., 0.]]), torch.tensor([[0., 0.], [1., 1.]]))  # expected: tensor([[[[ 1., 1.], [-1., 1.]], [[ 1., 1.], [-1., 1.]]]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if x.ndim == 4 and cos.ndim == 2 and x.shape[1] == len(cos):
            cos, sin = cos[:, None], sin[:, None]
        turned = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
        return x * cos + turned * sin
