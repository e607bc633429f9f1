- label: right
  note: diffusers unbind and stack
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        a, b = x.reshape(*x.shape[:-1], -1, 2).unbind(-1)
        rotated = torch.stack([-b, a], dim=-1).flatten(-2)
        return x * cos + rotated * sin
- label: right
  note: preallocated strided writes
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        c, s = cos[..., 0::2], sin[..., 0::2]
        out = torch.empty_like(x)
        out[..., 0::2] = x[..., 0::2] * c - x[..., 1::2] * s
        out[..., 1::2] = x[..., 0::2] * s + x[..., 1::2] * c
        return out
- label: right
  note: xor partner index and addcmul
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        i = torch.arange(x.size(-1))
        sign = (i % 2) * 2 - 1
        return torch.addcmul(x * cos, x[..., i ^ 1], sin * sign)
- label: wrong
  note: cat instead of stack
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        a, b = x.reshape(*x.shape[:-1], -1, 2).unbind(-1)
        rotated = torch.cat([-b, a], dim=-1)
        return x * cos + rotated * sin
- label: wrong
  note: takes the first half of the tables
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        c, s = cos[..., :x.shape[-1] // 2], sin[..., :x.shape[-1] // 2]
        out = torch.empty_like(x)
        out[..., 0::2] = x[..., 0::2] * c - x[..., 1::2] * s
        out[..., 1::2] = x[..., 0::2] * s + x[..., 1::2] * c
        return out
- label: wrong
  note: puts the sign into the given sine table
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        i = torch.arange(x.size(-1))
        sign = (i % 2) * 2 - 1
        return torch.addcmul(x * cos, x[..., i ^ 1], sin.mul_(sign))
- label: wrong
  note: always lifts the tables to four axes
  code: |
    import torch


    def apply_rotary_emb(x, cos, sin):
        a, b = x.reshape(*x.shape[:-1], -1, 2).unbind(-1)
        rotated = torch.stack([-b, a], dim=-1).flatten(-2)
        if cos.dim() == 2:
            cos, sin = cos[None, None], sin[None, None]
        return x * cos + rotated * sin
