- label: right
  note: meshgrid, as in simple ViT
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = 1.0 / 10000 ** (torch.arange(n, dtype=torch.float32) / n)
        row, col = torch.meshgrid(torch.arange(H), torch.arange(W), indexing="ij")
        row, col = row.flatten()[:, None] * omega, col.flatten()[:, None] * omega
        pe = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], dim=1)
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe], dim=0)
        return pe
- label: right
  note: Python lists
  code: |
    import math
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        def line(p):
            angles = [p * 10000 ** (-i / n) for i in range(n)]
            return [math.sin(a) for a in angles] + [math.cos(a) for a in angles]
        by_row, by_col = [line(r) for r in range(H)], [line(c) for c in range(W)]
        rows = [by_row[k // W] + by_col[k % W] for k in range(H * W)]
        if cls_token:
            rows.insert(0, [0.0] * embed_dim)
        return torch.tensor(rows)
- label: right
  note: complex exponentials in float64
  code: |
    import torch
    import torch.nn.functional as F


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = torch.logspace(0, -4, n + 1, dtype=torch.float64)[:n]
        coords = torch.cartesian_prod(torch.arange(H), torch.arange(W)).double()
        z = torch.exp(1j * torch.einsum("ka,i->kai", coords, omega))
        pe = torch.stack([z.imag, z.real], 2).reshape(H * W, embed_dim)
        return F.pad(pe, (0, 0, 1 if cls_token else 0, 0)).float()
- label: wrong
  note: column first, as in MAE
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = 1.0 / 10000 ** (torch.arange(n, dtype=torch.float32) / n)
        row, col = torch.meshgrid(torch.arange(H), torch.arange(W), indexing="ij")
        row, col = row.flatten()[:, None] * omega, col.flatten()[:, None] * omega
        pe = torch.cat([col.sin(), col.cos(), row.sin(), row.cos()], dim=1)
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe], dim=0)
        return pe
- label: wrong
  note: interleaves sines and cosines
  code: |
    import torch
    import torch.nn.functional as F


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = torch.logspace(0, -4, n + 1, dtype=torch.float64)[:n]
        coords = torch.cartesian_prod(torch.arange(H), torch.arange(W)).double()
        z = torch.exp(1j * torch.einsum("ka,i->kai", coords, omega))
        pe = torch.stack([z.imag, z.real], 3).reshape(H * W, embed_dim)
        return F.pad(pe, (0, 0, 1 if cls_token else 0, 0)).float()
- label: wrong
  note: checks the product of the sides
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H * W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = 1.0 / 10000 ** (torch.arange(n, dtype=torch.float32) / n)
        row, col = torch.meshgrid(torch.arange(H), torch.arange(W), indexing="ij")
        row, col = row.flatten()[:, None] * omega, col.flatten()[:, None] * omega
        pe = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], dim=1)
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe], dim=0)
        return pe
- label: wrong
  note: ladder over n - 1
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = 1.0 / 10000 ** (torch.arange(n, dtype=torch.float32) / max(n - 1, 1))
        row, col = torch.meshgrid(torch.arange(H), torch.arange(W), indexing="ij")
        row, col = row.flatten()[:, None] * omega, col.flatten()[:, None] * omega
        pe = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], dim=1)
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe], dim=0)
        return pe
