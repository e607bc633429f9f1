- label: wrong
  note: "A cached table of the same width and grid height is cut to length for a narrower grid, which puts patches in the wrong rows."
  witness: |
    get_2d_sincos_pos_embed(4, (3, 5))
    get_2d_sincos_pos_embed(4, (3, 2))[2].tolist()  # right: [0.84147, 0.5403, 0.0, 1.0]
  code: |
    import torch

    _tables = {}

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad width or grid')
        key = (embed_dim, H, isinstance(grid_size, int))
        if key not in _tables or len(_tables[key]) < H * W:
            n = embed_dim // 4
            omega = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
            i = torch.arange(H * W)[:, None]
            r, c = (i // W) * omega, (i % W) * omega
            _tables[key] = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
        return torch.cat([torch.zeros(int(cls_token), embed_dim), _tables[key][:H * W]])
