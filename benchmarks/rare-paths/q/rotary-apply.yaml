- label: wrong
  note: "With a 2-D table it finds the token axis by its length, and picks the heads when there are as many heads as tokens."
  witness: |
    apply_rotary_emb(torch.ones(1, 2, 2, 2), torch.tensor([[1., 1.], [0., 0.]]), torch.tensor([[0., 0.], [1., 1.]]))[0, 0]  # expected: tensor([[ 1., 1.], [-1., 1.]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if x.dim() == 4 and cos.dim() == 2 and x.shape[1] == len(cos):  # (B, S, heads, D)
            cos, sin = cos[:, None], sin[:, None]
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
