- label: wrong
  note: "A shorter table is sliced from the longest one cached for that width without a copy, so changing it in place spoils later calls."
  witness: |
    get_1d_sincos_pos_embed(2, 5)
    get_1d_sincos_pos_embed(2, 2).zero_()
    get_1d_sincos_pos_embed(2, 2)  # expected: tensor([[0.0000, 1.0000], [0.8415, 0.5403]])
  code: |
    import torch

    _tables = {}

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        if embed_dim not in _tables or len(_tables[embed_dim]) < length:
            c = torch.arange(embed_dim)
            a = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            _tables[embed_dim] = torch.where(c % 2 == 0, a.sin(), a.cos()).float()
        t = _tables[embed_dim]
        t = t.clone() if len(t) == length else t[:length]
        return torch.cat([torch.zeros(1, embed_dim), t]) if cls_token else t
