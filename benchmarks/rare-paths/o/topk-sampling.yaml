- label: wrong
  note: "The nucleus is searched among the best 256 tokens only."
  witness: |
    max(sample_top_k_top_p(-torch.arange(1000.)/1e4,top_p=.9) for _ in range(200))  # expected: near 890
  code: |
    import math
    import torch
    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = (logits.double() - logits.max()) / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        p = z.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(p, 1))
        v, i = p.topk(min(256, len(p)))
        return int(i[torch.multinomial(v * (v.cumsum(0) - v <= top_p), 1)])
