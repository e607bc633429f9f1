- label: wrong
  note: "Has a sanity check that rejects a grid more than 128 times as long as it is wide."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 200))
  code: |
    import torch
    import torch.nn.functional as F


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0 or max(H, W) > 128 * min(H, W):
            raise ValueError("bad width or grid")
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n, dtype=torch.float64) / n)
        k = torch.arange(H * W)[:, None]
        row, col = (k // W) * omega, (k % W) * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1)
        return F.pad(table.float(), (0, 0, int(cls_token), 0))
- label: right
  note: "Caches the float64 table by width and both sides, and returns a new float32 copy."
  code: |
    from functools import lru_cache

    import torch


    def _sides(grid_size):
        if grid_size is None:
            raise ValueError("grid_size is needed")
        if isinstance(grid_size, (tuple, list)):
            if len(grid_size) != 2:
                raise ValueError("grid_size must have two sides")
            return tuple(grid_size)
        return grid_size, grid_size


    @lru_cache(maxsize=8)
    def _grid(width, H, W):
        if width <= 0 or width % 4:
            raise ValueError("the width must be a positive multiple of 4")
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = width // 4
        angles = torch.arange(max(H, W))[:, None] * 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        axis = torch.cat([angles.sin(), angles.cos()], 1)
        return torch.cat([axis[:H].repeat_interleave(W, 0), axis[:W].repeat(H, 1)], 1)


    def _finish(table, cls_token):
        assert table.dtype == torch.float64
        out = table.float().contiguous()
        if cls_token:
            out = torch.cat([out.new_zeros(1, out.shape[1]), out])
        return out


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        return _finish(_grid(embed_dim, *_sides(grid_size)), cls_token)
