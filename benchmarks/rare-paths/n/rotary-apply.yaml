- label: wrong
  note: Guesses a (B, S, H, D) layout when a 4-D x has as many heads as tokens.
  witness: |
    a=torch.tensor([[0.,0.],[1.,1.]]); apply_rotary_emb(torch.ones(1,2,2,2),a.cos(),a.sin())
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if x.ndim == 4 and cos.ndim == 2 and x.shape[1] == len(cos):
            cos, sin = cos[:, None], sin[:, None]
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
