- label: wrong
  note: "Finds a patch's row by multiplying by 1 / W in float32; rounding puts the first patch of some rows one row up, at widths such as 41."
  witness: |
    get_2d_sincos_pos_embed(4, (2, 41))
  code: |
    import torch


    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        H, W = (grid_size, grid_size) if isinstance(grid_size, int) else grid_size
        if embed_dim <= 0 or embed_dim % 4 or H <= 0 or W <= 0:
            raise ValueError("need a positive multiple of 4 and positive sides")
        n = embed_dim // 4
        omega = 10000 ** (-torch.arange(n).double() / n)
        patch = torch.arange(H * W)[:, None]
        row, col = (patch * (1 / W)).floor() * omega, patch % W * omega
        table = torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
