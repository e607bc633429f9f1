- label: right
  note: "Exits for a lone survivor, filters skipped when idle, and a draw among the kept tokens alone."
  code: |
    import torch

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        V = len(logits)
        if V == 1:
            return 0
        z, index = logits.detach().double(), torch.arange(V)
        if 0 < top_k < V:
            keep = z >= (z.max() if top_k == 1 else z.topk(top_k).values[-1])
            z, index = z[keep], index[keep]
        z = z - z.max()
        if temperature != 1:
            z = z / max(temperature, 1e-8)
        p = z.softmax(0)
        if top_p < 1 and len(p) > 1:
            p, order = p.sort(descending=True)
            count = 1 + int((p.cumsum(0)[:-1] <= top_p).sum())
            p, index = p[:count], index[order[:count]]
        if len(p) == 1:
            return int(index[0])
        return int(index[torch.multinomial(p, 1)])
