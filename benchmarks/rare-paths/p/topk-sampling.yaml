- label: wrong
  note: Temperatures below 1e-3 are treated as greedy, so tied best logits always give the first.
  witness: |
    torch.manual_seed(0)
    sorted({sample_top_k_top_p(torch.tensor([2., 0., 2.]), temperature=0.0) for _ in range(60)})  # expected: [0, 2]
  code: |
    import math
    import torch
    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if temperature < 1e-3:
            return int(logits.argmax())
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], -math.inf)
        p, index = z.softmax(0).sort(descending=True)
        if top_p < 1:
            p = p * (p.cumsum(0) - p <= top_p)
        return int(index[torch.multinomial(p, 1)])
