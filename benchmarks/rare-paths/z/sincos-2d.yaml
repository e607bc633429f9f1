- label: wrong
  note: "A grid whose transpose is cached reuses it without swapping the row and column halves."
  witness: |
    get_2d_sincos_pos_embed(4, (2, 1))
    get_2d_sincos_pos_embed(4, (1, 2))  # expected: tensor([[0.000000, 1.000000, 0.000000, 1.000000], [0.000000, 1.000000, 0.841471, 0.540302]])
  code: |
    import torch

    GRIDS = {}

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        if (embed_dim, H, W) in GRIDS:
            grid = GRIDS[embed_dim, H, W]
        elif (embed_dim, W, H) in GRIDS:
            grid = GRIDS[embed_dim, W, H].transpose(0, 1)
        else:
            n = embed_dim // 4
            omega, k = 10000.0 ** (-torch.arange(n).double() / n), torch.arange(H * W).view(H, W, 1)
            r, c = (k // W) * omega, (k % W) * omega
            grid = GRIDS[embed_dim, H, W] = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], -1).float()
        return torch.cat([torch.zeros(int(cls_token), embed_dim), grid.reshape(H * W, embed_dim)])
