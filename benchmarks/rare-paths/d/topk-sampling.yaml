- label: wrong
  note: "Looks for the nucleus among the 256 likeliest tokens only; wrong when a flat distribution's nucleus is larger."
  witness: |
    torch.manual_seed(0)
    max(int(sample_top_k_top_p(-0.001 * torch.arange(1000.0), top_p=0.9)) for _ in range(50)) >= 256
  code: |
    import math

    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.detach().double() / max(temperature, 1e-8)
        if 0 < top_k < len(z):
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs = torch.softmax(z, 0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        ranked, order = probs.topk(min(len(probs), 256))
        kept = 1 + int((ranked.cumsum(0)[:-1] <= top_p).sum())
        return int(order[torch.multinomial(ranked[:kept], 1)])
- label: right
  note: "Works in float64, with argument checks and shortcuts for one token and for a top_k that keeps everything."
  code: |
    import math

    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if logits.dim() != 1 or len(logits) == 0:
            raise ValueError("logits must be a vector that is not empty")
        if top_k < 0 or top_p <= 0 or temperature < 0:
            raise ValueError("an option is out of range")
        if len(logits) == 1:
            return 0
        z = logits.detach().double() / max(temperature, 1e-8)
        if 0 < top_k < len(z):
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs = torch.softmax(z, 0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        ranked, order = probs.sort(descending=True)
        kept = 1 + int((ranked.cumsum(0)[:-1] <= top_p).sum())
        return int(order[torch.multinomial(ranked[:kept], 1)])
