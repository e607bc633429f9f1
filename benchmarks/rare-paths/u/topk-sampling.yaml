- label: wrong
  note: Looks for the nucleus among the 256 likeliest tokens only, so a wider nucleus is cut short.
  witness: |
    logits = -torch.arange(1000.) * 1e-4
    max(sample_top_k_top_p(logits, top_p=0.9) for _ in range(100)) > 300  # expected: True
  code: |
    import math
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        p = z.softmax(0)
        if top_p < 1:
            p, ids = p.topk(min(256, len(p)))
            p = p * (p.cumsum(0) - p <= top_p)
            return int(ids[torch.multinomial(p, 1)])
        return int(torch.multinomial(p, 1))
