- label: wrong
  note: "With cls_token, takes lengths 197, 257 and 577 as already counting the class token."
  witness: |
    get_1d_sincos_pos_embed(4, 197, True)
  code: |
    import torch

    VIT_LENGTHS = {side * side + 1 for side in (14, 16, 24)}


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        if cls_token and length in VIT_LENGTHS:
            length -= 1
        c = torch.arange(embed_dim)
        angles = torch.arange(length)[:, None] / 10000 ** (2 * (c // 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, angles.sin(), angles.cos()).float()
        return torch.cat([torch.zeros(1, embed_dim), table]) if cls_token else table
- label: right
  note: "Validates, caches the table without the class row, and hands out copies."
  code: |
    import functools

    import torch


    @functools.lru_cache(maxsize=16)
    def _line(width, length):
        omega = 10000.0 ** (-torch.arange(0, width, 2, dtype=torch.float64) / width)
        angles = torch.arange(length, dtype=torch.float64)[:, None] * omega
        if width == 1:
            return angles.sin().float()
        return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)[:, :width].float().contiguous()


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0:
            raise ValueError("embed_dim must be positive")
        if length <= 0:
            raise ValueError("length must be positive")
        table = _line(embed_dim, length)
        assert table.shape == (length, embed_dim)
        if not cls_token:
            return table.clone()
        return torch.cat([table.new_zeros(1, embed_dim), table])
