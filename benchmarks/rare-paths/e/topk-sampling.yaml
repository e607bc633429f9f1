- label: wrong
  note: "Looks for the nucleus among the 512 likeliest tokens only; wrong when a large, flat vocabulary needs more of them to reach top_p."
  witness: |
    logits = torch.linspace(0.0, -0.1, 1000)
    any(sample_top_k_top_p(logits, top_p=0.9) >= 512 for _ in range(50))
  code: |
    import math

    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], -math.inf)
        probs = z.softmax(-1)
        if top_p < 1:
            ranked, order = probs.topk(min(512, len(probs)))
            kept = ranked * (ranked.cumsum(0) - ranked <= top_p)
            return int(order[torch.multinomial(kept, 1)])
        return int(torch.multinomial(probs, 1))
