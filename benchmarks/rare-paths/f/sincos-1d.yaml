- label: wrong
  note: "Shapes the class token's zeros like row 1 of the table; that row is missing when length is 1."
  witness: |
    get_1d_sincos_pos_embed(4, 1, True)
  code: |
    import torch


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()
        if cls_token:
            table = torch.cat([torch.zeros_like(table[1:2]), table])
        return table
