- label: wrong
  note: "The nucleus is capped at 512 tokens, so on a large flat vocabulary tokens that should stay never come up."
  witness: |
    logits = -torch.arange(1000.0) / 10000
    max(sample_top_k_top_p(logits, top_p=0.95) for _ in range(100))
  code: |
    import torch

    MAX_NUCLEUS = 512

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        ranked, order = (logits.double() / max(temperature, 1e-8)).sort(descending=True)
        if top_k > 0:
            ranked = ranked[ranked >= ranked[min(top_k, len(ranked)) - 1]]
        probs = ranked.softmax(0)
        if top_p < 1:
            probs = probs[probs.cumsum(0) - probs <= top_p]
            probs = probs[:MAX_NUCLEUS]
        return int(order[torch.multinomial(probs, 1)])
