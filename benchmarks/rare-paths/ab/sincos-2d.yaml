- label: wrong
  note: "The cache is keyed by the result's shape and the grid's width, so a one-column grid with a class token collides with one that is a row taller and has none."
  witness: |
    get_2d_sincos_pos_embed(4, (3, 1))
    get_2d_sincos_pos_embed(4, (2, 1), True)[0]  # right: tensor([0., 0., 0., 0.])
  code: |
    import torch

    def grid_table(D, H, W):
        omega = 10000 ** (-torch.arange(D // 4, dtype=torch.float64) / (D // 4))
        k = torch.arange(H * W)[:, None]
        row, col = (k // W) * omega, (k % W) * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()

    _cache = {}

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad width or grid')
        key = (H * W + int(cls_token), embed_dim, W)
        if key not in _cache:
            table = grid_table(embed_dim, H, W)
            _cache[key] = torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
        return _cache[key].clone()
