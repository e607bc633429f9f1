- label: wrong
  note: "Looks coordinates up in a table of 256 rows, with wrap-round; wrong when a side is longer than 256."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 257))[-1]
  code: |
    import torch
    import torch.nn.functional as F
    from functools import lru_cache

    MAX_SIDE = 256  # 4096 pixels at patch size 16

    @lru_cache(16)
    def _axis(n):
        angles = torch.arange(MAX_SIDE).double()[:, None] * 10000 ** (-torch.arange(n).double() / n)
        return torch.cat([angles.sin(), angles.cos()], 1).float()

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError('bad width or grid')
        axis, k = _axis(embed_dim // 4), torch.arange(H * W)
        table = torch.cat([axis[k // W % MAX_SIDE], axis[k % W % MAX_SIDE]], 1)
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table
