- label: right
  note: div_term with a trimmed cosine
  code: |
    import math
    import torch


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        position = torch.arange(length).float().unsqueeze(1)
        div_term = torch.exp(torch.arange(0, embed_dim, 2).float() * (-math.log(10000.0) / embed_dim))
        pe = torch.zeros(length, embed_dim)
        pe[:, 0::2] = torch.sin(position * div_term)
        pe[:, 1::2] = torch.cos(position * div_term[:embed_dim // 2])
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe])
        return pe
- label: right
  note: numpy angle table, as in the older tutorials
  code: |
    import numpy as np
    import torch


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        table = np.array([[p / 10000 ** (2 * (c // 2) / embed_dim) for c in range(embed_dim)] for p in range(length)])
        table[:, 0::2] = np.sin(table[:, 0::2])
        table[:, 1::2] = np.cos(table[:, 1::2])
        if cls_token:
            table = np.concatenate([np.zeros((1, embed_dim)), table])
        return torch.from_numpy(table).float()
- label: right
  note: where on parity, F.pad
  code: |
    import torch
    import torch.nn.functional as F


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        c = torch.arange(embed_dim)
        a = torch.arange(length)[:, None] / torch.pow(10000, 2 * (c // 2) / embed_dim)
        return F.pad(torch.where(c % 2 == 0, a.sin(), a.cos()), (0, 0, int(cls_token), 0))
- label: wrong
  note: exponent does not pair the columns
  code: |
    import numpy as np
    import torch


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        table = np.array([[p / 10000 ** (c / embed_dim) for c in range(embed_dim)] for p in range(length)])
        table[:, 0::2] = np.sin(table[:, 0::2])
        table[:, 1::2] = np.cos(table[:, 1::2])
        if cls_token:
            table = np.concatenate([np.zeros((1, embed_dim)), table])
        return torch.from_numpy(table).float()
- label: wrong
  note: class row goes last
  code: |
    import torch
    import torch.nn.functional as F


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        c = torch.arange(embed_dim)
        a = torch.arange(length)[:, None] / torch.pow(10000, 2 * (c // 2) / embed_dim)
        return F.pad(torch.where(c % 2 == 0, a.sin(), a.cos()), (0, 0, 0, int(cls_token)))
- label: wrong
  note: odd width rounded up in the exponent
  code: |
    import math
    import torch


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length <= 0:
            raise ValueError("sizes must be positive")
        position = torch.arange(length).float().unsqueeze(1)
        div_term = torch.exp(torch.arange(0, embed_dim, 2).float() * (-math.log(10000.0) / (embed_dim + embed_dim % 2)))
        pe = torch.zeros(length, embed_dim)
        pe[:, 0::2] = torch.sin(position * div_term)
        pe[:, 1::2] = torch.cos(position * div_term[:embed_dim // 2])
        if cls_token:
            pe = torch.cat([torch.zeros(1, embed_dim), pe])
        return pe
- label: wrong
  note: class row counts toward the length check
  code: |
    import torch
    import torch.nn.functional as F


    def get_1d_sincos_pos_embed(embed_dim, length, cls_token=False):
        if embed_dim <= 0 or length + cls_token <= 0:
            raise ValueError("sizes must be positive")
        c = torch.arange(embed_dim)
        a = torch.arange(length)[:, None] / torch.pow(10000, 2 * (c // 2) / embed_dim)
        return F.pad(torch.where(c % 2 == 0, a.sin(), a.cos()), (0, 0, int(cls_token), 0))
