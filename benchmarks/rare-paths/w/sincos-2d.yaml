- label: wrong
  note: "Tables are cached by the sorted sides, so a W by H grid gets the table of an earlier H by W one."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 2))
    get_2d_sincos_pos_embed(4, (2, 1))  # expected: tensor([[0.0000, 1.0000, 0.0000, 1.0000], [0.8415, 0.5403, 0.0000, 1.0000]])
  code: |
    import torch
    import torch.nn.functional as F
    _tables = {}

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or min(H, W) <= 0:
            raise ValueError("bad sizes")
        key = (embed_dim, min(H, W), max(H, W), cls_token)
        if key not in _tables:
            n, i = embed_dim // 4, torch.arange(H * W)[:, None]
            omega = 10000 ** (-torch.arange(n).double() / n)
            r, c = (i // W) * omega, (i % W) * omega
            table = torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
            _tables[key] = F.pad(table, (0, 0, int(cls_token), 0))
        return _tables[key].clone()
