- label: wrong
  note: "The nucleus is sought among the best 512 tokens only, so a wider one is cut short."
  witness: |
    import torch
    max(sample_top_k_top_p(-torch.arange(1000.) / 1e4, top_p=0.9) for _ in range(100)) >= 512  # expected: True
  code: |
    import math
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], -math.inf)
        p = z.softmax(0)
        if top_p < 1:
            best, index = p.topk(min(512, len(p)))
            return int(index[torch.multinomial(best * (best.cumsum(0) - best <= top_p), 1)])
        return int(torch.multinomial(p, 1))
