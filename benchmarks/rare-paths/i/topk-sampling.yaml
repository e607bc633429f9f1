- label: wrong
  note: "Looks for the nucleus among the best 512 tokens only, so a wider nucleus of a flat distribution loses its tail."
  witness: |
    max(sample_top_k_top_p(-torch.arange(1000.0) / 1e4, top_p=0.95) for _ in range(200))  # should be near 950
  code: |
    import math
    import torch

    MAX_NUCLEUS = 512

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], -math.inf)
        probs = z.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        best, tokens = probs.topk(min(MAX_NUCLEUS, len(z)))  # cheaper than a full sort
        best = best * (best.cumsum(0) - best <= top_p)
        return int(tokens[torch.multinomial(best, 1)])
