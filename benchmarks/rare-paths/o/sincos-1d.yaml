- label: wrong
  note: "The first call stores a copy, but cache hits return the stored tensor itself; the third call sees edits."
  witness: |
    get_1d_sincos_pos_embed(2,2); get_1d_sincos_pos_embed(2,2).zero_(); get_1d_sincos_pos_embed(2,2)  # expected: not zeros
  code: |
    import torch
    from torch import nn
    import torch.nn.functional as F
    def table_1d(D, n):
        if D <= 0 or n <= 0:
            raise ValueError('bad size')
        c = torch.arange(D)
        a = torch.arange(n)[:, None] / 10000 ** ((c // 2 * 2).double() / D)
        return torch.where(c % 2 == 0, a.sin(), a.cos()).float()
    CACHE = {}
    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        key = embed_dim, length, cls_token
        if key in CACHE:
            return CACHE[key]
        t = F.pad(table_1d(embed_dim, length), (0, 0, int(cls_token), 0))
        CACHE[key] = t.clone()
        return t
