- label: wrong
  note: "Looks for the nucleus among the best 512 tokens only, so a large flat vocabulary loses the rest of it."
  witness: |
    logits = -torch.arange(1000.0) / 1e4
    max(sample_top_k_top_p(logits, top_p=0.95) for _ in range(100)) > 600
  code: |
    import math
    import torch

    MAX_CANDIDATES = 512

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs = z.softmax(0)
        if top_p < 1:
            ranked, order = probs.topk(min(len(probs), MAX_CANDIDATES))
            ranked = ranked * (ranked.cumsum(0) - ranked <= top_p)
            return int(order[torch.multinomial(ranked, 1)])
        return int(torch.multinomial(probs, 1))
