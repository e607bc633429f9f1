- label: wrong
  note: "Guesses that a length one above a square of side 7 or more already counts the class token; a row is missing at lengths such as 50 or 197."
  witness: |
    get_1d_sincos_pos_embed(4, 197, True)
  code: |
    import math

    import torch
    import torch.nn.functional as F


    def _table_1d(embed_dim, length):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if cls_token and length >= 50 and math.isqrt(length - 1) ** 2 == length - 1:
            length -= 1
        return F.pad(_table_1d(embed_dim, length), (0, 0, int(cls_token), 0))
