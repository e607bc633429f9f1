- label: wrong
  note: "Guesses that a size is in pixels when 16 divides both sides and one is 128 or more; rows are missing for a grid such as (128, 16)."
  witness: |
    get_2d_sincos_pos_embed(4, (128, 16))
  code: |
    import torch
    import torch.nn.functional as F


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
            raise ValueError("the width must be a positive multiple of 4, and the grid not empty")
        if max(H, W) >= 128 and H % 16 == 0 and W % 16 == 0:
            H, W = H // 16, W // 16
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n).double() / n)
        index = torch.arange(H * W)[:, None]
        row, col = (index // W) * omega, (index % W) * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], -1).float()
        return F.pad(table, (0, 0, int(cls_token), 0))
