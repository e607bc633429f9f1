- label: right
  note: "Filtered distribution cached by content and options, fresh draw each call, one-candidate exits."
  code: |
    import bisect
    from functools import lru_cache
    import torch

    @lru_cache(maxsize=32)
    def _distribution(values, top_k, top_p, temperature):
        z = torch.tensor(values, dtype=torch.float64)
        if temperature != 1:
            z = z / max(temperature, 1e-8)
        z, order = z.sort(descending=True)
        if 0 < top_k < len(z):
            z = z[z >= z[top_k - 1]]
        p = z.softmax(0)
        if top_p < 1:
            p = p[:1 + int((p.cumsum(0)[:-1] <= top_p).sum())]
        p = p[p > 0]
        return tuple(order[:len(p)].tolist()), tuple(p.cumsum(0).tolist())

    def sample_top_k_top_p(logits, top_k=0, top_p=1.0, temperature=1.0):
        assert logits.dim() == 1
        if len(logits) == 1:
            return 0
        tokens, edges = _distribution(tuple(logits.tolist()), top_k, top_p, temperature)
        if len(tokens) == 1:
            return tokens[0]
        u = torch.rand((), dtype=torch.float64).item() * edges[-1]
        return tokens[min(bisect.bisect_right(edges, u), len(tokens) - 1)]
