- label: wrong
  note: Keeps the last table under its width and row count, so length L with a class token collides with length L + 1 without.
  witness: |
    get_1d_sincos_pos_embed(2, 2, True)
    get_1d_sincos_pos_embed(2, 3)  # expected: tensor([[ 0.0000, 1.0000], [ 0.8415, 0.5403], [ 0.9093, -0.4161]])
  code: |
    import torch
    import torch.nn.functional as F

    _last = None

    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        global _last
        if embed_dim <= 0 or length <= 0:
            raise ValueError('bad size')
        if _last is None or _last.shape != (length + cls_token, embed_dim):
            c = torch.arange(embed_dim)
            a = torch.arange(length).double()[:, None] / 10000 ** ((c // 2 * 2).double() / embed_dim)
            _last = F.pad(torch.where(c % 2 == 0, a.sin(), a.cos()), (0, 0, int(cls_token), 0)).float()
        return _last.clone()
