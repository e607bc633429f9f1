- label: wrong
  note: "The row is k times a float reciprocal of W, floored, which falls one short at the start of a row for a few widths such as 49."
  witness: |
    get_2d_sincos_pos_embed(4, (2, 49))[49]  # expected: tensor([0.8415, 0.5403, 0.0000, 1.0000])
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(m, base):
        return float(base) ** (-torch.arange(m, dtype=torch.float64) / m)

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad width or grid')
        k = torch.arange(H * W, dtype=torch.float64)[:, None]
        row = (k * (1 / W)).floor()
        w = ladder(embed_dim // 4, 10000)
        r, c = row * w, (k - row * W) * w
        return F.pad(torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float(), (0, 0, int(cls_token), 0))
