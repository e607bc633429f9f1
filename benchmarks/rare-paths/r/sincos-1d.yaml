- label: wrong
  note: "Tables are cached by their shape, so length n with a class token is confused with length n + 1 without one."
  witness: |
    get_1d_sincos_pos_embed(2, 2)
    get_1d_sincos_pos_embed(2, 1, True)  # expected: tensor([[0., 0.], [0., 1.]])
  code: |
    import torch
    import torch.nn.functional as F

    _tables = {}
    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        key = (length + cls_token, embed_dim)
        if key not in _tables:
            c = torch.arange(embed_dim)
            a = torch.arange(length)[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
            _tables[key] = F.pad(torch.where(c % 2 == 0, a.sin(), a.cos()).float(), (0, 0, int(cls_token), 0))
        return _tables[key].clone()
