- label: wrong
  note: "With cls_token, the usual ViT token counts (50, 197, 257, 577) are assumed to include the class token already, so the table is one row short."
  witness: |
    tuple(get_1d_sincos_pos_embed(4, 197, True).shape)  # right: (198, 4)
  code: |
    import torch

    def line_table(D, length):
        c = torch.arange(D)
        angles = torch.arange(length)[:, None] / 10000 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        if cls_token and length in (50, 197, 257, 577):  # patches + 1
            length -= 1
        table = line_table(embed_dim, length)
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
