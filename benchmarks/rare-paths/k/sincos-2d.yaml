- label: right
  note: "Cached axis tables shared by square grids, a fresh output filled by broadcasting."
  code: |
    import torch

    _AXES = {}

    def _axis(n, size):
        known = _AXES.get(n)
        if known is None or len(known) < size:
            angle = torch.arange(size, dtype=torch.float64)[:, None] * 1e4 ** (-torch.arange(n, dtype=torch.float64) / n)
            known = _AXES[n] = torch.cat([angle.sin(), angle.cos()], 1).float()
        return known[:size]

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = grid_size if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        half, skip = embed_dim // 2, int(bool(cls_token))
        rows = _axis(half // 2, H)
        cols = rows if H == W else _axis(half // 2, W)
        out = torch.empty(skip + H * W, embed_dim)
        if skip:
            out[0] = 0
        grid = out[skip:].view(H, W, embed_dim)
        grid[..., :half] = rows[:, None]
        grid[..., half:] = cols
        return out
