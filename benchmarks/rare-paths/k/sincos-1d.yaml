- label: right
  note: "Cached table with the class row built in, slices copied out, width-one path."
  code: |
    from functools import lru_cache
    import torch

    @lru_cache(maxsize=16)
    def _table(D, rows):
        p = torch.arange(rows, dtype=torch.float64)[:, None]
        table = torch.zeros(rows + 1, D)
        if D == 1:
            table[1:] = p.sin()
            return table
        angle = p / 10000.0 ** (torch.arange(0, D, 2, dtype=torch.float64) / D)
        table[1:, 0::2] = angle.sin()
        table[1:, 1::2] = angle[:, :D // 2].cos()
        return table

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("embed_dim and length must be positive")
        table = _table(embed_dim, 1 << (length - 1).bit_length())
        return table[0 if cls_token else 1:length + 1].clone()
