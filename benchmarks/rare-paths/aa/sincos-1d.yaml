- label: wrong
  note: "With cls_token, the usual ViT lengths 197, 257 and 577 are assumed to count the class token already, so the table is a row short."
  witness: |
    tuple(get_1d_sincos_pos_embed(4, 197, True).shape)  # right: (198, 4)
  code: |
    import torch

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        if cls_token and length in (197, 257, 577):
            length -= 1
        c = torch.arange(embed_dim)
        a = torch.arange(length, dtype=torch.float64)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, a.sin(), a.cos()).float()
        return torch.cat([table.new_zeros(1, embed_dim), table]) if cls_token else table
