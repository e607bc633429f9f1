- label: wrong
  note: "Slices a cached larger table by rows, which is wrong when a narrower grid of the same height follows."
  witness: |
    get_2d_sincos_pos_embed(4,(2,3)); get_2d_sincos_pos_embed(4,(2,2))  # expected: third row is (1, 0)
  code: |
    import torch
    def ladder(m, base):
        return base ** (-torch.arange(m, dtype=torch.float64) / m)
    def table_2d(D, H, W):
        if min(D, H, W) <= 0 or D % 4:
            raise ValueError('bad size')
        i, w = torch.arange(H * W)[:, None], ladder(D // 4, 10000)
        r, c = i // W * w, i % W * w
        return torch.cat([r.sin(), r.cos(), c.sin(), c.cos()], 1).float()
    CACHE = {}
    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size,) * 2 if isinstance(grid_size, int) else grid_size
        key = embed_dim, H
        if W <= 0 or key not in CACHE or len(CACHE[key]) < H * W:
            CACHE[key] = table_2d(embed_dim, H, W)
        return torch.cat([torch.zeros(int(cls_token), embed_dim), CACHE[key][:H * W]])
