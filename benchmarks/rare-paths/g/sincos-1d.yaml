- label: wrong
  note: "With cls_token, a ViT-like length of 50, 197, 257, 577 or 1025 is assumed to count the class token, so a row is missing."
  witness: |
    get_1d_sincos_pos_embed(4, 197, True).shape
  code: |
    import torch
    import torch.nn.functional as F

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        if cls_token and length in (50, 197, 257, 577, 1025):  # ViT token counts include it already
            length -= 1
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table
