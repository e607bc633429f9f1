- label: wrong
  note: "A cache hit with cls_token hands out the cached tensor itself, so changing the second result spoils the third."
  witness: |
    get_1d_sincos_pos_embed(2, 1, True)
    get_1d_sincos_pos_embed(2, 1, True).add_(5)
    get_1d_sincos_pos_embed(2, 1, True)  # expected: [[0, 0], [0, 1]]
  code: |
    import torch
    import torch.nn.functional as F

    TABLES = {}

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        key = embed_dim, length
        if key in TABLES:
            return TABLES[key] if cls_token else TABLES[key][1:].clone()
        c = torch.arange(embed_dim)
        a = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        TABLES[key] = F.pad(torch.where(c % 2 == 0, a.sin(), a.cos()), (0, 0, 1, 0)).float()
        return TABLES[key][0 if cls_token else 1:].clone()
