- label: right
  note: meshgrid, as in simple ViT
  code: |
    import math
    import torch


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            pos = torch.arange(num_patches).float()[:, None]
            div = torch.exp(torch.arange(0, embed_dim, 2) * -(math.log(10000.0) / embed_dim))
            pe = torch.stack([(pos * div).sin(), (pos * div).cos()], -1).flatten(1)[:, :embed_dim]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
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


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            scale = [10000 ** (2 * (c // 2) / embed_dim) for c in range(embed_dim)]
            rows = [[math.cos(p / s) if c % 2 else math.sin(p / s) for c, s in enumerate(scale)] for p in range(num_patches)]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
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


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            omega = 1e-4 ** (torch.arange(0, embed_dim, 2, dtype=torch.float64) / embed_dim)
            z = 1j * torch.exp(-1j * torch.outer(torch.arange(num_patches).double(), omega))
            pe = torch.view_as_real(z).flatten(1)[:, :embed_dim]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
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
  note: a grid switches the mode
  code: |
    import math
    import torch


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d" and grid_size is None:
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            pos = torch.arange(num_patches).float()[:, None]
            div = torch.exp(torch.arange(0, embed_dim, 2) * -(math.log(10000.0) / embed_dim))
            pe = torch.stack([(pos * div).sin(), (pos * div).cos()], -1).flatten(1)[:, :embed_dim]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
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
- label: wrong
  note: xy meshgrid
  code: |
    import math
    import torch


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            pos = torch.arange(num_patches).float()[:, None]
            div = torch.exp(torch.arange(0, embed_dim, 2) * -(math.log(10000.0) / embed_dim))
            pe = torch.stack([(pos * div).sin(), (pos * div).cos()], -1).flatten(1)[:, :embed_dim]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
            if embed_dim <= 0 or embed_dim % 4:
                raise ValueError("embed_dim must be a positive multiple of 4")
            H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
            if H <= 0 or W <= 0:
                raise ValueError("sides must be positive")
            n = embed_dim // 4
            omega = 1.0 / 10000 ** (torch.arange(n, dtype=torch.float32) / n)
            row, col = torch.meshgrid(torch.arange(H), torch.arange(W), indexing="xy")
            row, col = row.flatten()[:, None] * omega, col.flatten()[:, None] * omega
            pe = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], dim=1)
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe], dim=0)
        return pe
- label: wrong
  note: checks num_patches in both modes
  code: |
    import math
    import torch


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if embed_dim <= 0 or num_patches <= 0:
            raise ValueError("sizes must be positive")
        if mode == "1d":
            pos = torch.arange(num_patches).float()[:, None]
            div = torch.exp(torch.arange(0, embed_dim, 2) * -(math.log(10000.0) / embed_dim))
            pe = torch.stack([(pos * div).sin(), (pos * div).cos()], -1).flatten(1)[:, :embed_dim]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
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
- label: wrong
  note: row index divides by the height
  code: |
    import math
    import torch


    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            if embed_dim <= 0 or num_patches <= 0:
                raise ValueError("sizes must be positive")
            scale = [10000 ** (2 * (c // 2) / embed_dim) for c in range(embed_dim)]
            rows = [[math.cos(p / s) if c % 2 else math.sin(p / s) for c, s in enumerate(scale)] for p in range(num_patches)]
        else:
            if grid_size is None:
                raise ValueError("2d needs a grid")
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
            rows = [line(k // H) + line(k % H) for k in range(H * W)]
        if cls_token:
            rows.insert(0, [0.0] * embed_dim)
        return torch.tensor(rows)
