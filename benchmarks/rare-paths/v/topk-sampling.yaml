- label: wrong
  note: "Temperature 0 is a plain argmax, so logits tied for first place never give the later tokens."
  witness: |
    sorted({sample_top_k_top_p(torch.tensor([2., 0., 2.]), temperature=0.0) for _ in range(100)})  # expected: [0, 2]
  code: |
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if temperature == 0:
            return int(logits.argmax())
        z, order = (logits.double() / max(temperature, 1e-8)).sort(descending=True)
        if top_k > 0:
            z = z[z >= z[top_k - 1]]
        p = z.softmax(0)
        if top_p < 1:
            p = p[p.cumsum(0) - p <= top_p]
        return int(order[torch.multinomial(p, 1)])
