- label: wrong
  note: "Dropped logits become -1e9, which beats the kept ones at temperature 0 when all logits are below -10."
  witness: |
    sample_top_k_top_p(torch.tensor([-12.0, -15.0]), top_k=1, temperature=0.0)  # expected: 0
  code: |
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        dropped = -1e9
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(top_k).values[-1], dropped)
        if top_p < 1:
            p, order = z.softmax(0).sort(descending=True)
            z[order[p.cumsum(0) - p > top_p]] = dropped
        return int(torch.multinomial(z.softmax(0), 1))
