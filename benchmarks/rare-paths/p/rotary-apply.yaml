- label: wrong
  note: A table with all sines zero and a first cosine of 1 is taken for no rotation, which misses half turns.
  witness: |
    apply_rotary_emb(torch.ones(2, 2), torch.tensor([[1., 1.], [-1., -1.]]), torch.zeros(2, 2))  # expected: tensor([[ 1., 1.], [-1., -1.]])
  code: |
    import torch
    def apply_rotary_emb(x, cos, sin):
        if not sin.any() and cos.flatten()[0] == 1:
            return x.clone()
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
