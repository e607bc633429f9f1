- label: wrong
  note: Guesses the split-half layout when the two halves of a varied table are equal.
  witness: |
    import torch
    theta = torch.tensor([[1.0, 0.1, 1.0, 0.1]]).repeat_interleave(2, 1)
    apply_rotary_emb(torch.arange(8.0)[None], theta.cos(), theta.sin())
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        partner = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        h = x.shape[-1] // 2
        if h >= 4 and torch.equal(sin[..., :h], sin[..., h:]) and torch.equal(cos[..., :h], cos[..., h:]):
            if (cos != cos[..., :1]).any():
                partner = torch.cat([-x[..., h:], x[..., :h]], -1)
        return x * cos + partner * sin
- label: right
  note: Skips the partner term when every sine is zero, and chunks the tokens by 100.
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        assert x.shape[-1] % 2 == 0 and cos.shape == sin.shape
        if not sin.any():
            return x * cos
        if x.shape[-2] > 100:
            parts = zip(x.split(100, -2), cos.split(100, -2), sin.split(100, -2))
            return torch.cat([apply_rotary_emb(*part) for part in parts], -2)
        partner = torch.stack([-x[..., 1::2], x[..., 0::2]], -1).flatten(-2)
        return x * cos + partner * sin
