- label: wrong
  note: Checks the product of the sides, so a tuple of two negative sides does not raise.
  witness: |
    get_2d_sincos_pos_embed(4,(-2,-3)).shape
  code: |
    import torch
    import torch.nn.functional as F

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        h, w = (max(grid_size, 0),) * 2 if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or h * w <= 0:
            raise ValueError('bad arguments')
        i, f = torch.arange(h * w)[:, None], 10000 ** (-torch.arange(0, embed_dim, 4).double() / embed_dim)
        r, c = i // w * f, i % w * f
        return F.pad(torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float(), (0, 0, int(cls_token), 0))
