- label: wrong
  note: The width-1 special case forgets the class token.
  witness: |
    get_1d_sincos_pos_embed(1,3,True)
  code: |
    import torch
    import torch.nn.functional as F

    def table_1d(d, n):
        if d <= 0 or n <= 0:
            raise ValueError('sizes must be positive')
        c = torch.arange(d)
        a = torch.arange(n)[:, None] / 10000 ** ((c // 2 * 2).double() / d)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()
    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        t = table_1d(embed_dim, length)
        if embed_dim == 1:
            return t
        return F.pad(t, (0, 0, int(cls_token), 0))
