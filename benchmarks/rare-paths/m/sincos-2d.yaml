- label: wrong
  note: "Squeezes the coordinates of a side longer than 256 into that range, like PixArt's base_size."
  witness: |
    get_2d_sincos_pos_embed(4, (1, 320))[1]  # should be 0, 1, 0.841, 0.540
  code: |
    import torch

    BASE_SIZE = 256

    def encode(index, side, n):
        position = index.double() * min(1.0, BASE_SIZE / side)  # interpolate rather than extrapolate
        angles = position[:, None] * 10000.0 ** (-torch.arange(n, dtype=torch.float64) / n)
        return torch.cat([angles.sin(), angles.cos()], 1).float()

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("bad width or grid")
        k = torch.arange(H * W)
        table = torch.cat([encode(k // W, H, embed_dim // 4), encode(k % W, W, embed_dim // 4)], 1)
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
