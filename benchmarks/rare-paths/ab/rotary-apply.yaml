- label: wrong
  note: "It guesses the split-half layout when the two halves of the tables agree, which also happens when all of a token's pairs share one angle."
  witness: |
    import torch
    apply_rotary_emb(torch.tensor([[1.0, 2.0, 3.0, 4.0]]), torch.zeros(1, 4), torch.ones(1, 4))  # right: tensor([[-2., 1., -4., 3.]])
  code: |
    import torch

    def apply_rotary_emb(x, cos, sin):
        m = x.shape[-1] // 2
        if torch.equal(cos[..., :m], cos[..., m:]) and torch.equal(sin[..., :m], sin[..., m:]):
            turned = torch.cat([-x[..., m:], x[..., :m]], -1)  # tables made by cat([f, f])
        else:
            turned = torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
        return x * cos + turned * sin
