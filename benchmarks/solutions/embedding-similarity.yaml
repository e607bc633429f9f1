- label: right
  note: builds both embeddings, F.cosine_similarity
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def embed(t, dim, max_period):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half) / half)
        args = t[:, None] * freqs
        return torch.cat([args.cos(), args.sin()], -1)

    def embedding_similarity(s, t, dim, max_period):
        return F.cosine_similarity(embed(s, dim, max_period), embed(t, dim, max_period), dim=-1)
- label: right
  note: Python loops over the gap
  code: |
    import math
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        out = []
        for a, b in zip(s.tolist(), t.tolist()):
            gap = a - b
            out.append(sum(math.cos(gap / max_period ** (i / m)) for i in range(m)) / m)
        return torch.tensor(out)
- label: right
  note: Hermitian product of phasors, ladder by cumprod in float64
  code: |
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        r = max_period ** (-1 / m)
        w = torch.full((m,), r, dtype=torch.float64).cumprod(0) / r
        a, b = (torch.exp(1j * v.double().unsqueeze(1) * w) for v in (s, t))
        return (torch.einsum("bi,bi->b", a, b.conj()).real / m).float()
- label: wrong
  note: divides by dim
  code: |
    import math
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        out = []
        for a, b in zip(s.tolist(), t.tolist()):
            gap = a - b
            out.append(sum(math.cos(gap / max_period ** (i / m)) for i in range(m)) / dim)
        return torch.tensor(out)
- label: wrong
  note: ladder over dim rather than half
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def embed(t, dim, max_period):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half) / dim)
        args = t[:, None] * freqs
        return torch.cat([args.cos(), args.sin()], -1)

    def embedding_similarity(s, t, dim, max_period):
        return F.cosine_similarity(embed(s, dim, max_period), embed(t, dim, max_period), dim=-1)
- label: wrong
  note: squeezes the result, so a batch of one is a scalar
  code: |
    import math
    import torch
    import torch.nn.functional as F


    def embed(t, dim, max_period):
        half = dim // 2
        freqs = torch.exp(-math.log(max_period) * torch.arange(half) / half)
        args = t[:, None] * freqs
        return torch.cat([args.cos(), args.sin()], -1)

    def embedding_similarity(s, t, dim, max_period):
        return F.cosine_similarity(embed(s, dim, max_period), embed(t, dim, max_period), dim=-1).squeeze()
- label: wrong
  note: gap truncated to whole steps
  code: |
    import math
    import torch


    def embedding_similarity(s, t, dim, max_period):
        m = dim // 2
        out = []
        for a, b in zip(s.tolist(), t.tolist()):
            gap = int(a) - int(b)
            out.append(sum(math.cos(gap / max_period ** (i / m)) for i in range(m)) / m)
        return torch.tensor(out)
