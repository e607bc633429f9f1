- label: wrong
  note: "The nucleus is sought only among the 256 likeliest tokens, so a wide nucleus loses its tail."
  witness: |
    import torch
    torch.manual_seed(0)
    max(sample_top_k_top_p(-torch.arange(1000.0) / 1000, top_p=0.9) for _ in range(100)) > 300  # expected: True
  code: |
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], float('-inf'))
        p = z.softmax(0)
        if top_p < 1:
            p, order = p.topk(min(256, len(p)))
            return int(order[torch.multinomial(p * (p.cumsum(0) - p <= top_p), 1)])
        return int(torch.multinomial(p, 1))
