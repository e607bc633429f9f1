- label: wrong
  note: "Looks for the nucleus among the 512 likeliest tokens only; wrong when it is larger."
  witness: |
    torch.manual_seed(0)
    logits = torch.linspace(0.1, 0.0, 1000)
    any(int(sample_top_k_top_p(logits, top_p=0.9)) >= 512 for _ in range(60))
  code: |
    import math

    import torch

    SHORTLIST = 512


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs = z.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        probs, order = probs.topk(min(len(probs), SHORTLIST))
        probs = probs * (probs.cumsum(0) - probs <= top_p)
        return int(order[torch.multinomial(probs, 1)])
- label: right
  note: "Validates, returns at once for one token, and filters a sorted float64 copy."
  code: |
    import torch


    @torch.no_grad()
    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if logits.dim() != 1 or len(logits) == 0:
            raise ValueError("logits must be a vector with at least one element")
        if top_k < 0 or top_p <= 0 or temperature < 0:
            raise ValueError("bad top_k, top_p or temperature")
        if len(logits) == 1:
            return 0
        values, order = logits.double().sort(descending=True)
        if 0 < top_k < len(values):
            values = values[values >= values[top_k - 1]]
        probs = torch.softmax((values - values[0]) / max(temperature, 1e-8), 0)
        if top_p < 1:
            probs = probs[:1 + int((probs.cumsum(0)[:-1] <= top_p).sum())]
        assert len(probs) >= 1
        if len(probs) == 1:
            return int(order[0])
        return int(order[torch.multinomial(probs, 1)])
