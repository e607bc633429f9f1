- label: wrong
  note: "Looks for the nucleus among the best 512 tokens only, so a flat distribution over a large vocabulary loses tokens that should stay."
  witness: |
    import torch
    logits = -1e-4 * torch.arange(1000.0)
    max(sample_top_k_top_p(logits, top_p=0.95) for _ in range(100))
  code: |
    import math
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        scaled = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            scaled = scaled.masked_fill(scaled < scaled.topk(top_k).values[-1], -math.inf)
        probs = scaled.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        ranked, tokens = probs.topk(min(len(probs), 512))  # cheaper than sorting the whole vocabulary
        kept = ranked * (ranked.cumsum(0) - ranked <= top_p)
        return int(tokens[torch.multinomial(kept, 1)])
