- label: wrong
  note: "The nucleus is looked for among the 512 likeliest tokens only, so a flat distribution over a large vocabulary loses the rest of it."
  witness: |
    import torch
    torch.manual_seed(0)
    logits = -torch.arange(1000.0) / 10000
    any(sample_top_k_top_p(logits, top_p=0.95) >= 512 for _ in range(100))  # right: True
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
        best, tokens = probs.topk(min(512, len(probs)))  # cheaper than a full sort
        best = best * (best.cumsum(0) - best <= top_p)
        return int(tokens[torch.multinomial(best, 1)])
