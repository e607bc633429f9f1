- label: wrong
  note: "With cls_token, assumes that a length one above a square of 49 or more already counts the class token."
  witness: |
    get_1d_sincos_pos_embed(8, 197, True)
  code: |
    import math

    import torch
    import torch.nn.functional as F


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        side = math.isqrt(length - 1)
        if cls_token and side >= 7 and side * side == length - 1:
            length -= 1
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()
        return F.pad(table, (0, 0, int(cls_token), 0))
- label: right
  note: "Caches the float64 table and returns a new float32 copy."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=8)
    def _line(width, length):
        if width <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        omega = 10000.0 ** (-torch.arange(0, width, 2, dtype=torch.float64) / width)
        angles = torch.arange(length)[:, None] * omega
        table = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)
        return table[:, :width] if width % 2 else table


    def _finish(table, cls_token):
        assert table.dtype == torch.float64
        out = table.float().contiguous()
        if cls_token:
            out = torch.cat([out.new_zeros(1, out.shape[1]), out])
        return out


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        return _finish(_line(embed_dim, length), cls_token)
