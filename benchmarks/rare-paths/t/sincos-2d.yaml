- label: wrong
  note: "The sides are checked through their product, so two negative sides give a table instead of ValueError."
  witness: |
    get_2d_sincos_pos_embed(4, (-1, -2))  # expected: raises ValueError
  code: |
    import torch

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H * W <= 0 or (isinstance(grid_size, int) and H < 0):
            raise ValueError('bad sizes')
        n = embed_dim // 4
        w, k = 10000 ** (-torch.arange(n).double() / n), torch.arange(H * W)[:, None]
        r, c = k // W * w, k % W * w
        t = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
        return torch.cat([torch.zeros(1, embed_dim), t]) if cls_token else t
