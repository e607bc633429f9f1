- label: wrong
  note: "Gathers from a fixed table of 256 coordinates; raises for a side above 256."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 300))
  code: |
    import torch

    MAX_SIDE = 256


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        H, W = grid_size if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        angles = torch.arange(MAX_SIDE)[:, None] * omega
        axis = torch.cat([angles.sin(), angles.cos()], 1).float()
        patch = torch.arange(H * W)
        table = torch.cat([axis[patch // W], axis[patch % W]], 1)
        if cls_token:
            table = torch.cat([table.new_zeros(1, embed_dim), table])
        return table
- label: right
  note: "Builds one table for the longer side and gathers rows and columns from it, with argument checks."
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if embed_dim <= 0 or embed_dim % 4:
            raise ValueError("embed_dim must be a positive multiple of 4")
        if isinstance(grid_size, (tuple, list)) and len(grid_size) != 2:
            raise ValueError("grid_size must be an int or a pair")
        H, W = grid_size if isinstance(grid_size, (tuple, list)) else (grid_size, grid_size)
        if H <= 0 or W <= 0:
            raise ValueError("sides must be positive")
        n = embed_dim // 4
        omega = 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        angles = torch.arange(max(H, W))[:, None] * omega
        axis = torch.cat([angles.sin(), angles.cos()], 1).float()
        patch = torch.arange(H * W)
        table = torch.cat([axis[patch // W], axis[patch % W]], 1)
        assert table.shape == (H * W, embed_dim)
        if cls_token:
            table = torch.cat([table.new_zeros(1, embed_dim), table])
        return table
