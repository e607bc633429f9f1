- label: wrong
  note: "Tables are cached by their shape, so length L with a class token collides with length L + 1 without."
  witness: |
    get_1d_sincos_pos_embed(2, 2)
    get_1d_sincos_pos_embed(2, 1, True)  # expected: tensor([[0., 0.], [0., 1.]])
  code: |
    import torch
    import torch.nn.functional as F

    _cache = {}

    def line_table(D, length):
        c = torch.arange(D)
        a = torch.arange(length)[:, None] / 10000 ** ((c // 2 * 2).double() / D)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        key = (length + cls_token, embed_dim)
        if key not in _cache:
            _cache[key] = F.pad(line_table(embed_dim, length), (0, 0, int(cls_token), 0))
        return _cache[key].clone()
