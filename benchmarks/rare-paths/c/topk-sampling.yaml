- label: wrong
  note: "Looks for the nucleus among the best 512 tokens only, so a wider nucleus is cut short."
  witness: |
    torch.manual_seed(0)
    z = -torch.arange(1000) / 10000
    max(int(sample_top_k_top_p(z, top_p=0.95)) for _ in range(60)) >= 512
  code: |
    import math

    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs = z.softmax(0)
        if top_p >= 1:
            return int(torch.multinomial(probs, 1))
        best, index = probs.topk(min(len(probs), 512))
        best = best * (best.cumsum(0) - best <= top_p)
        return int(index[torch.multinomial(best, 1)])
- label: right
  note: "Sorts once in float64, cuts the ranked list and skips the draw when one token is left."
  code: |
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if logits.dim() != 1 or len(logits) == 0:
            raise ValueError("logits must be a non-empty vector")
        if top_k < 0 or top_p <= 0 or temperature < 0:
            raise ValueError("bad sampling settings")
        if len(logits) == 1:
            return 0
        z, index = logits.detach().double().sort(descending=True)
        if 0 < top_k < len(z):
            z = z[z >= z[top_k - 1]]
        probs = ((z - z[0]) / max(temperature, 1e-8)).softmax(0)
        if top_p < 1:
            probs = probs[:1 + int((probs.cumsum(0)[:-1] <= top_p).sum())]
        probs = probs[probs > 0]
        if len(probs) == 1:
            return int(index[0])
        return int(index[int(torch.multinomial(probs, 1))])
