- label: wrong
  note: "Checks a tuple's sides through their product, so two negative sides give a table instead of ValueError."
  witness: |
    get_2d_sincos_pos_embed(4, (-2, -3)).shape
  code: |
    import torch
    import torch.nn.functional as F

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        if isinstance(grid_size, int):
            if grid_size <= 0:
                raise ValueError("the side must be positive")
            grid_size = (grid_size, grid_size)
        H, W = grid_size
        if H * W <= 0:
            raise ValueError("the grid has no patches")
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
        k = torch.arange(H * W)[:, None]
        row, col = (k // W) * omega, (k % W) * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table
