- label: wrong
  note: "The nucleus is sought among the best 512 tokens only, so a wider one is cut short."
  witness: |
    max(sample_top_k_top_p(-torch.arange(1000.) / 1e4, top_p=0.95) for _ in range(100)) > 600  # expected: True
  code: |
    import math
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        p = z.softmax(0)
        if top_p < 1:
            p, index = p.topk(min(len(p), 512))
            return int(index[torch.multinomial(p * (p.cumsum(0) - p <= top_p), 1)])
        return int(torch.multinomial(p, 1))
