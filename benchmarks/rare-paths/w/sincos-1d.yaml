- label: wrong
  note: "Tables are cached by their final shape, so length n with a class token collides with length n + 1 without."
  witness: |
    get_1d_sincos_pos_embed(2, 3)
    get_1d_sincos_pos_embed(2, 2, True)  # expected: tensor([[0.0000, 0.0000], [0.0000, 1.0000], [0.8415, 0.5403]])
  code: |
    import torch
    import torch.nn.functional as F
    _tables = {}

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        shape = (length + int(cls_token), embed_dim)
        if shape not in _tables:
            c = torch.arange(embed_dim)
            angle = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angle.sin(), angle.cos()).float()
            _tables[shape] = F.pad(table, (0, 0, int(cls_token), 0))
        return _tables[shape].clone()
