- label: wrong
  note: Assumes that lengths 197 and 577 already count the class token.
  witness: |
    import torch
    get_1d_sincos_pos_embed(16, 197, True)
  code: |
    import torch
    import torch.nn.functional as F


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        if cls_token and length in (197, 577):
            length -= 1
        c = torch.arange(embed_dim)
        theta = torch.arange(length, dtype=torch.float64)[:, None] / 10000.0 ** ((c - c % 2).double() / embed_dim)
        table = torch.where(c % 2 == 0, theta.sin(), theta.cos()).float()
        return F.pad(table, (0, 0, int(cls_token), 0))
- label: right
  note: Has paths for one position and one channel, and fills the table 500 rows at a time.
  code: |
    import torch
    import torch.nn.functional as F


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        c = torch.arange(embed_dim)
        theta = torch.arange(length, dtype=torch.float64)[:, None] / 10000.0 ** ((c - c % 2).double() / embed_dim)
        if length == 1:
            table = (c % 2).float()[None]
        elif embed_dim == 1:
            table = theta.sin().float()
        else:
            table = torch.cat([torch.where(c % 2 == 0, t.sin(), t.cos()) for t in theta.split(500)]).float().clamp(-1, 1)
        if not cls_token:
            return table
        return F.pad(table, (0, 0, int(cls_token), 0))
