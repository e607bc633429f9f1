- label: wrong
  note: Finds the row by multiplying by the reciprocal of W, which lands one row short at widths such as 49.
  witness: |
    get_2d_sincos_pos_embed(4, (2, 49))[49]  # expected: tensor([0.8415, 0.5403, 0.0000, 1.0000])
  code: |
    import torch
    import torch.nn.functional as F

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad size')
        n = embed_dim // 4
        w = 10000 ** (-torch.arange(n).double() / n)
        k = torch.arange(H * W).double()[:, None]
        r, c = (k * (1 / W)).floor() * w, k % W * w
        out = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1)
        return F.pad(out, (0, 0, int(cls_token), 0)).float()
