- label: wrong
  note: "A table shorter than the cached one is returned as a view of it, so changing it in place spoils later calls."
  witness: |
    get_1d_sincos_pos_embed(4, 5)
    get_1d_sincos_pos_embed(4, 2).zero_()
    get_1d_sincos_pos_embed(4, 2)
  code: |
    import torch

    _tables = {}

    def line_table(width, length):
        c = torch.arange(width)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / width)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        if embed_dim not in _tables or len(_tables[embed_dim]) < length:
            _tables[embed_dim] = line_table(embed_dim, length)
        table = _tables[embed_dim]
        if cls_token:
            return torch.cat([torch.zeros(1, embed_dim), table[:length]])
        if length < len(table):
            return table[:length].contiguous()
        return table[:length].clone()
