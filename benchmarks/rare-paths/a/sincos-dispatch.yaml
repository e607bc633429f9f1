- label: wrong
  note: In mode 2d, adds a class token when num_patches is one more than a grid of 49 or more patches.
  witness: |
    import torch
    get_sincos_pos_embed(8, 197, "2d", 14)
  code: |
    import torch
    import torch.nn.functional as F


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            theta = torch.arange(num_patches, dtype=torch.float64)[:, None] / 10000.0 ** ((c - c % 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, theta.sin(), theta.cos()).float()
        else:
            if grid_size is None:
                raise ValueError("mode 2d needs a grid")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            if isinstance(num_patches, int) and num_patches == H * W + 1 >= 50:
                cls_token = True
            n = embed_dim // 4
            omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
            index = torch.arange(H * W)
            row, col = (index // W)[:, None] * omega, (index % W)[:, None] * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return F.pad(table, (0, 0, int(cls_token), 0))
- label: right
  note: Has paths for a single position and a single patch, and a dead branch for other modes.
  code: |
    import torch
    import torch.nn.functional as F


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode not in ("1d", "2d"):
            raise NotImplementedError(mode)
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            c = torch.arange(embed_dim)
            if num_patches == 1 and not cls_token:
                return (c % 2).float()[None]
            theta = torch.arange(num_patches, dtype=torch.float64)[:, None] / 10000.0 ** ((c - c % 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, theta.sin(), theta.cos()).float()
        else:
            if grid_size is None:
                raise ValueError("mode 2d needs a grid")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
                raise ValueError("bad width or grid")
            n = embed_dim // 4
            if H == W == 1 and not cls_token:
                return torch.tensor([0.0, 1.0, 0.0, 1.0]).repeat_interleave(n)[None]
            omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
            index = torch.arange(H * W)
            row, col = (index // W)[:, None] * omega, (index % W)[:, None] * omega
            table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        table = table.clamp(-1, 1)
        return F.pad(table, (0, 0, int(cls_token), 0))
