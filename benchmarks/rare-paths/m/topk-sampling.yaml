- label: wrong
  note: "Raises a small positive temperature to 0.01, as vLLM does, so close logits are sampled too evenly there."
  witness: |
    sorted({sample_top_k_top_p(torch.tensor([0.0, 0.005]), temperature=1e-4) for _ in range(100)})  # should be [1]
  code: |
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if 0 < temperature < 1e-2:
            temperature = 1e-2  # smaller values gave inf and NaN
        z = logits.double() / max(temperature, 1e-8)
        if top_k > 0:
            z = z.masked_fill(z < z.topk(min(top_k, len(z))).values[-1], float("-inf"))
        p = z.softmax(0)
        if top_p < 1:
            ranked, order = p.sort(descending=True)
            p[order[ranked.cumsum(0) - ranked > top_p]] = 0
        return int(torch.multinomial(p, 1))
