- label: wrong
  note: The cache returns a copy only on a miss, so editing the result of a second call spoils the third.
  witness: |
    get_1d_sincos_pos_embed(2, 2); get_1d_sincos_pos_embed(2, 2).zero_()
    get_1d_sincos_pos_embed(2, 2)  # expected: tensor([[0.0000, 1.0000], [0.8415, 0.5403]])
  code: |
    import torch
    import torch.nn.functional as F
    def table_1d(D, length):
        if D <= 0 or length <= 0:
            raise ValueError('bad size')
        c = torch.arange(D)
        a = torch.arange(length)[:, None] / 10000.0 ** ((c // 2 * 2).double() / D)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()
    _tables = {}
    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        key = (embed_dim, length, cls_token)
        if key in _tables:
            return _tables[key]
        _tables[key] = F.pad(table_1d(embed_dim, length), (0, 0, int(cls_token), 0))
        return _tables[key].clone()
