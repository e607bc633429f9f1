- label: wrong
  note: Hands out its cached table itself from the second call on, so a caller's in-place edit spoils the third.
  witness: |
    import torch
    for _ in range(2):
        get_2d_sincos_pos_embed(8, 3).mul_(5)
    get_2d_sincos_pos_embed(8, 3)
  code: |
    import torch
    import torch.nn.functional as F


    _CACHE = {}


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        key = (embed_dim, H, W)
        if key in _CACHE and not cls_token:
            return _CACHE[key]
        n = embed_dim // 4
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        index = torch.arange(H * W)
        row, col = (index // W)[:, None] * omega, (index % W)[:, None] * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        _CACHE[key] = table.clone()
        return F.pad(table, (0, 0, int(cls_token), 0))
- label: wrong
  note: Finds the row by multiplying with a rounded reciprocal, which falls short at the start of a row for a few widths; only on grids of 1500 patches or more, such as 41 x 49.
  witness: |
    import torch
    get_2d_sincos_pos_embed(4, (41, 49))
  code: |
    import torch
    import torch.nn.functional as F


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        n = embed_dim // 4
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        index = torch.arange(H * W)
        row, col = (index // W)[:, None] * omega, (index % W)[:, None] * omega
        if H * W >= 1500:
            row = (index.double() * (1 / W)).floor()[:, None] * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return F.pad(table, (0, 0, int(cls_token), 0))
- label: right
  note: Builds one axis table for both axes, and serves copies from a small cache.
  code: |
    import torch
    import torch.nn.functional as F


    _CACHE = {}


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        key = (embed_dim, H, W)
        if key in _CACHE:
            return F.pad(_CACHE[key].clone(), (0, 0, int(cls_token), 0))
        n = embed_dim // 4
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        index = torch.arange(H * W)
        steps = torch.arange(max(H, W))[:, None] * omega
        axis = torch.cat([steps.sin(), steps.cos()], 1).float()
        table = torch.cat([axis[:H].repeat_interleave(W, 0), axis[:W].repeat(H, 1)], 1)
        if H * W <= 256 and len(_CACHE) < 20:
            _CACHE[key] = table.clone()
        return F.pad(table, (0, 0, int(cls_token), 0))
