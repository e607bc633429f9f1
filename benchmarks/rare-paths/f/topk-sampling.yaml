- label: wrong
  note: "Looks for the nucleus among the 512 likeliest tokens only; the rest never come up when the nucleus is larger than that."
  witness: |
    torch.manual_seed(0); max(int(sample_top_k_top_p(-torch.arange(1000.0) / 1000, top_p=0.95)) for _ in range(60)) >= 512
  code: |
    import torch


    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        ranked, order = (logits.double() / max(temperature, 1e-8)).sort(descending=True)
        if top_k > 0:
            ranked = ranked[ranked >= ranked[top_k - 1]]
        probs = ranked.softmax(0)
        if top_p < 1:
            probs = probs[:512]
            probs = probs[probs.cumsum(0) - probs <= top_p]
        return int(order[torch.multinomial(probs, 1)])
