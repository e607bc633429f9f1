- label: wrong
  note: "A 4-D x whose second axis has length S is taken to be (B, S, heads, D), which is wrong when heads equals S."
  witness: |
    import torch
    apply_rotary_emb(torch.ones(1, 2, 2, 2), torch.tensor([[1.0, 1.0], [0.0, 0.0]]), torch.tensor([[0.0, 0.0], [1.0, 1.0]]))  # expected: tensor([[[[ 1., 1.], [-1., 1.]], [[ 1., 1.], [-1., 1.]]]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        if x.ndim == 4 and cos.ndim == 2 and x.shape[1] == cos.shape[0]:
            cos, sin = cos[:, None], sin[:, None]
        return x * cos + torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2) * sin
