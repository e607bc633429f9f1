- label: wrong
  note: "The nucleus is looked for among the 256 likeliest tokens only, so a wider one is cut short."
  witness: |
    import torch
    logits = -torch.arange(1000.0) / 1000
    any(sample_top_k_top_p(logits, top_p=0.9) >= 256 for _ in range(60))  # right: True
  code: |
    import math
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], -math.inf)
        p = z.softmax(0)
        if top_p < 1:
            p, index = p.topk(min(256, len(p)))
            p = p * (p.cumsum(0) - p <= top_p)
            return int(index[torch.multinomial(p, 1)])
        return int(torch.multinomial(p, 1))
