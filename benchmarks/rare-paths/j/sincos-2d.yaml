- label: wrong
  note: "It checks the number of patches and not each side, so a tuple of two negative sides raises no ValueError."
  witness: |
    get_2d_sincos_pos_embed(4, (-2, -3))
  code: |
    import torch

    def ladder(base, rungs):
        return float(base) ** (-torch.arange(rungs, dtype=torch.float64) / rungs)

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if isinstance(grid_size, int):
            if grid_size <= 0:
                raise ValueError('the side must be positive')
            grid_size = (grid_size, grid_size)
        H, W = grid_size
        if embed_dim <= 0 or embed_dim % 4 or H * W <= 0:
            raise ValueError('bad width or grid')
        k, omega = torch.arange(H * W)[:, None], ladder(10000, embed_dim // 4)
        row, col = (k // W) * omega, (k % W) * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
