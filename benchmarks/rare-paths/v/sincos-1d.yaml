- label: wrong
  note: "Tables are cached, and the copy is a .contiguous() of a slice that is skipped when a shorter table is cut from a longer one, so the caller's edits reach the cache."
  witness: |
    get_1d_sincos_pos_embed(2, 5); get_1d_sincos_pos_embed(2, 2).zero_()
    get_1d_sincos_pos_embed(2, 2)  # expected: tensor([[0.0000, 1.0000], [0.8415, 0.5403]])
  code: |
    import torch

    _tables = {}

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        table = _tables.get(embed_dim)
        if table is None or len(table) < length:
            c = torch.arange(embed_dim)
            a = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
            table = _tables[embed_dim] = torch.where(c % 2 == 0, a.sin(), a.cos()).float()
        if cls_token:
            return torch.cat([torch.zeros(1, embed_dim), table[:length]])
        return table.clone() if len(table) == length else table[:length].contiguous()
