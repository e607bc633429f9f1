- label: right
  note: "A growing table shared by both modes and keyed on the ladder alone, with one-position paths."
  code: |
    import functools
    import torch
    import torch.nn.functional as F

    @functools.lru_cache(maxsize=32)
    def _ladder(count, denominator, base):
        """Shared float64 rungs: never changed, never handed out."""
        assert count >= 1 and denominator > 0 and base > 0
        if count == 1:
            return torch.ones(1, dtype=torch.float64)
        return float(base) ** (-torch.arange(count, dtype=torch.float64) / denominator)

    _TABLES = {}

    def _rows(count, denominator, base, length):
        """Cosines and sines of positions 0 .. length - 1, from a table that doubles."""
        key = (count, denominator, float(base))
        held = _TABLES.get(key)
        if held is None or len(held[0]) < length:
            size = 16 if held is None else len(held[0])
            while size < length:
                size *= 2
            angle = torch.arange(size, dtype=torch.float64)[:, None] * _ladder(*key)
            if len(_TABLES) >= 8:
                _TABLES.clear()
            held = _TABLES[key] = (angle.cos().float(), angle.sin().float())
        return held[0][:length], held[1][:length]

    def _table_1d(width, length):
        if width <= 0 or length <= 0:
            raise ValueError("the width and the length must be positive")
        out = torch.zeros(length, width)
        if length == 1:
            out[:, 1::2] = 1
            return out
        cos, sin = _rows((width + 1) // 2, width / 2, 10000, length)
        out[:, 0::2] = sin
        if width > 1:
            out[:, 1::2] = cos[:, :width // 2]
        return out

    def _table_2d(width, grid):
        if grid is None:
            raise ValueError("a grid is needed")
        H, W = grid if isinstance(grid, (tuple, list)) else (grid, grid)
        if width <= 0 or width % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        n = width // 4
        cos, sin = _rows(n, n, 10000, max(H, W))
        line = torch.cat((sin, cos), 1)
        if H == W == 1:
            return line.repeat(1, 2)
        out = torch.empty(H, W, width)
        out[..., :2 * n] = line[:H, None]
        out[..., 2 * n:] = line[None, :W]
        return out.reshape(H * W, width)

    def get_sincos_pos_embed(embed_dim, num_patches, mode="1d", grid_size=None, cls_token=False):
        if mode == "1d":
            table = _table_1d(embed_dim, num_patches)
        elif mode == "2d":
            table = _table_2d(embed_dim, grid_size)
        else:
            raise ValueError("unknown mode")
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table
