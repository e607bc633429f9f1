- label: wrong
  note: "Tables are cached by their shape, so length n with a class token and length n + 1 without one get each other's table."
  witness: |
    get_1d_sincos_pos_embed(2, 5, True)
    get_1d_sincos_pos_embed(2, 6)[0]  # expected: tensor([0., 1.])
  code: |
    import torch
    import torch.nn.functional as F


    _CACHE = {}


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        key = (length + bool(cls_token), embed_dim)
        if key not in _CACHE:
            c = torch.arange(embed_dim)
            angle = torch.arange(length)[:, None] / 10000.0 ** ((c // 2 * 2).double() / embed_dim)
            table = torch.where(c % 2 == 0, angle.sin(), angle.cos()).float()
            _CACHE[key] = F.pad(table, (0, 0, int(cls_token), 0))
        return _CACHE[key].clone()
