- label: wrong
  note: "Hands out its cached tensor, so once a caller changes a result in place, the same call returns the changed table."
  witness: |
    get_1d_sincos_pos_embed(2, 2).mul_(0)
    get_1d_sincos_pos_embed(2, 2)
  code: |
    from functools import lru_cache
    import torch
    import torch.nn.functional as F

    @lru_cache(maxsize=32)
    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()
        return F.pad(table, (0, 0, 1, 0)) if cls_token else table
