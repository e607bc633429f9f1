- label: wrong
  note: Only the product of the sides is checked, so two negative sides do not raise.
  witness: |
    get_2d_sincos_pos_embed(4, (-1, -2)).shape  # expected: raises ValueError
  code: |
    import torch
    import torch.nn.functional as F
    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if isinstance(grid_size, int):
            grid_size = (max(grid_size, 0),) * 2
        H, W = grid_size
        if embed_dim <= 0 or embed_dim % 4 or H * W <= 0:
            raise ValueError('bad size')
        n = embed_dim // 4
        w = 10000.0 ** (-torch.arange(n).double() / n)
        k = torch.arange(H * W)[:, None]
        r, c = k // W * w, k % W * w
        return F.pad(torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float(), (0, 0, int(cls_token), 0))
