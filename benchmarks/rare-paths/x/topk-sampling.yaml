- label: wrong
  note: "The nucleus is sought among the 512 likeliest tokens only, so a flat distribution over more loses its tail."
  witness: |
    max(sample_top_k_top_p(-torch.arange(1000.) / 1e4, top_p=0.95) for _ in range(100)) >= 512  # expected: True
  code: |
    import math
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], -math.inf)
        probs = z.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        ranked, tokens = probs.topk(min(len(z), 512))
        kept = ranked * (ranked.cumsum(0) - ranked <= top_p)
        return int(tokens[torch.multinomial(kept, 1)])
