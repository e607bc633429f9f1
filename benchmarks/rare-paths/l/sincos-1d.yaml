- label: wrong
  note: "When its cached table has to grow, it returns the cache itself and not a copy. If the caller changes that result, later calls are corrupted."
  witness: |
    get_1d_sincos_pos_embed(2, 2)
    get_1d_sincos_pos_embed(2, 3).zero_()
    get_1d_sincos_pos_embed(2, 2)
  code: |
    import torch

    def rows(dim, start, stop):
        c = torch.arange(dim)
        angles = torch.arange(start, stop).double()[:, None] / 10000 ** ((c // 2 * 2).double() / dim)
        return torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()

    _tables = {}

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError('sizes must be positive')
        if embed_dim not in _tables:
            _tables[embed_dim] = rows(embed_dim, 0, length)
        known = _tables[embed_dim]
        if length <= len(known):
            table = known[:length].clone()
        else:
            table = _tables[embed_dim] = torch.cat([known, rows(embed_dim, len(known), length)])
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
