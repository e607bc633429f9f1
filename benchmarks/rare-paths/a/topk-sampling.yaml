- label: wrong
  note: Takes 3 or more non-negative logits that sum to 1 for probabilities.
  witness: |
    import torch
    sorted({int(sample_top_k_top_p(torch.tensor([0.0, 1.0, 0.0]))) for _ in range(100)})
  code: |
    import math

    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.detach().double()
        if len(z) > 2 and z.min() >= 0 and abs(z.sum() - 1) < 1e-6:
            z = z.log()
        z = (z - z.max()) / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs, order = z.softmax(0).sort(descending=True)
        if top_p < 1:
            probs = probs * (probs.cumsum(0) - probs <= top_p)
        return int(order[torch.multinomial(probs, 1)])
- label: right
  note: Returns the best token when it alone can survive, and skips a top-k that keeps everything.
  code: |
    import math

    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        assert logits.ndim == 1 and 0 < top_p <= 1
        if len(logits) == 1:
            return 0
        top_k = 0 if top_k >= len(logits) else top_k
        z = logits.detach().double()
        z = (z - z.max()) / max(temperature, 1e-8)
        if z.topk(2).values[1] < -800 or (top_k == 1 and int((z == 0).sum()) == 1):
            return int(z.argmax())
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        probs, order = z.softmax(0).sort(descending=True)
        if top_p < 1:
            if probs[0] > top_p + 1e-9:
                return int(order[0])
            probs = probs * (probs.cumsum(0) - probs <= top_p)
        return int(order[torch.multinomial(probs, 1)])
