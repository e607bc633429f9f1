- label: wrong
  note: "Checks the product of a tuple's sides, so a grid with two negative sides raises no ValueError."
  witness: |
    get_2d_sincos_pos_embed(4, (-2, -3))
  code: |
    import torch

    def grid_table(dim, H, W):
        n, k = dim // 4, torch.arange(H * W)[:, None]
        omega = 10000 ** (-torch.arange(n).double() / n)
        row, col = k // W * omega, k % W * omega
        return torch.cat([row.sin(), row.cos(), col.sin(), col.cos()], 1).float()

    def get_2d_sincos_pos_embed(embed_dim, grid_size, cls_token=False):
        if isinstance(grid_size, int):
            H = W = max(grid_size, 0)
        else:
            H, W = grid_size
        if embed_dim <= 0 or embed_dim % 4 or H * W <= 0:
            raise ValueError('bad width or grid')
        table = grid_table(embed_dim, H, W)
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
