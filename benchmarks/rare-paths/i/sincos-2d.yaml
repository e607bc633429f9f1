- label: wrong
  note: "Checks a tuple by its number of patches, so two negative sides raise no ValueError."
  witness: |
    get_2d_sincos_pos_embed(4, (-2, -3))
  code: |
    import torch
    import torch.nn.functional as F

    def ladder(rungs, base):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (max(grid_size, 0),) * 2 if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H * W <= 0:
            raise ValueError('bad width or empty grid')
        k, omega = torch.arange(H * W)[:, None], ladder(embed_dim // 4, 10000)
        row, col = k // W * omega, k % W * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], -1).float()
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table
