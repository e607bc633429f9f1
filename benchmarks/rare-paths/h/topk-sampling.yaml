- label: wrong
  note: "Looks for the nucleus among the best 512 tokens only; on a large flat vocabulary the rest of it never comes up."
  witness: |
    logits = -1e-4 * torch.arange(1000.0)
    max(sample_top_k_top_p(logits, top_p=0.95) for _ in range(200))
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
        best, index = probs.topk(min(len(z), 512))  # no full sort: the nucleus is small
        best = best * (best.cumsum(0) - best <= top_p)
        return int(index[torch.multinomial(best, 1)])
