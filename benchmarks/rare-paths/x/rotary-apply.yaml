- label: wrong
  note: "Tables whose two halves are equal are taken for the split-half layout, as when all pairs of a token share one angle."
  witness: |
    apply_rotary_emb(torch.tensor([[1., 2., 3., 4.]]), torch.zeros(1, 4), torch.ones(1, 4))  # expected: tensor([[-2., 1., -4., 3.]])
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        m = x.shape[-1] // 2
        if torch.equal(cos[..., :m], cos[..., m:]) and torch.equal(sin[..., :m], sin[..., m:]):
            partner = torch.cat([-x[..., m:], x[..., :m]], -1)
        else:
            partner = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
        return x * cos + partner * sin
