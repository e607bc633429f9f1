- label: wrong
  note: "With cls_token, takes a length such as 50, 197 or 257, a square plus 1, to include the class token already, and gives a row too few."
  witness: |
    get_1d_sincos_pos_embed(4, 197, True).shape  # should be (198, 4)
  code: |
    import math
    import torch

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        if cls_token and length >= 50 and math.isqrt(length - 1) ** 2 == length - 1:
            length -= 1  # 197 = 14 * 14 + 1: the caller has counted the class token
        column = torch.arange(embed_dim)
        angles = torch.arange(length, dtype=torch.float64)[:, None] / 10000.0 ** ((column // 2 * 2).double() / embed_dim)
        table = torch.where(column % 2 == 0, angles.sin(), angles.cos()).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
