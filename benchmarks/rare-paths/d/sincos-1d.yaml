- label: wrong
  note: "Returns early for width 1 and forgets the class token there."
  witness: |
    get_1d_sincos_pos_embed(1, 3, True)
  code: |
    import torch


    def _table(D, length):
        c = torch.arange(D)
        angles = torch.arange(length)[:, None] / 10000.0 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("embed_dim and length must be positive")
        if embed_dim == 1:
            return torch.arange(length).float().sin()[:, None]
        table = _table(embed_dim, length)
        if cls_token:
            return torch.cat([table.new_zeros(1, embed_dim), table])
        return table
- label: right
  note: "Caches the float64-built table by width and length, and returns a copy."
  code: |
    from functools import lru_cache

    import torch


    @lru_cache(maxsize=16)
    def _table(D, length):
        c = torch.arange(D)
        angles = torch.arange(length)[:, None] / 10000.0 ** ((c - c % 2).double() / D)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("embed_dim and length must be positive")
        table = _table(embed_dim, length)
        assert table.shape == (length, embed_dim)
        if cls_token:
            return torch.cat([table.new_zeros(1, embed_dim), table])
        return table.clone()
