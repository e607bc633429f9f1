- label: wrong
  note: "Coordinates are held in uint8, so they wrap on a side longer than 256."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 300))[256]  # expected: tensor([ 0.0000, 1.0000, -0.9992, -0.0398])
  code: |
    import torch

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        n = embed_dim // 4
        w = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
        k = torch.arange(H * W)[:, None]
        r, c = (k // W).to(torch.uint8) * w, (k % W).to(torch.uint8) * w
        out = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
        return torch.cat([torch.zeros(1, embed_dim), out]) if cls_token else out
