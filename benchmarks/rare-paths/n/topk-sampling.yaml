- label: wrong
  note: Goes greedy below temperature 1e-3, so tied best logits never share the draws.
  witness: |
    {sample_top_k_top_p(torch.tensor([1.,1.,0.]),temperature=0.) for _ in range(50)}
  code: |
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        if temperature < 1e-3:
            return int(logits.argmax())
        z, i = (logits.double() / temperature).sort(descending=True)
        if top_k > 0:
            z = z[z >= z[min(top_k, len(z)) - 1]]
        p = z.softmax(0)
        if top_p < 1:
            p = p * (p.cumsum(0) - p <= top_p)
        return int(i[torch.multinomial(p, 1)])
