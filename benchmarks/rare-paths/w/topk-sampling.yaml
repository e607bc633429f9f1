- label: wrong
  note: "The nucleus is sought only among the 256 likeliest tokens, too few for a flat distribution over a large vocabulary."
  witness: |
    any(sample_top_k_top_p(torch.linspace(0, 0.1, 1000), top_p=0.9) < 700 for _ in range(100))  # expected: True
  code: |
    import math
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs = z.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        p, index = probs.topk(min(256, len(probs)))
        return int(index[torch.multinomial(p * (p.cumsum(0) - p <= top_p), 1)])
