- label: right
  note: "Equal-model exit, sure accepts and rejects use no draw, one-token residual, fallback for an empty residual."
  code: |
    import torch

    @torch.no_grad()
    def speculative_decode(target_probs, draft_probs, draft_tokens):
        assert target_probs.shape == draft_probs.shape
        tokens = draft_tokens.tolist()
        if target_probs is draft_probs or torch.equal(target_probs, draft_probs):
            return tokens
        ps = target_probs.gather(1, draft_tokens[:, None]).flatten().tolist()
        qs = draft_probs.gather(1, draft_tokens[:, None]).flatten().tolist()
        for i, (p, q) in enumerate(zip(ps, qs)):
            if p >= q:
                continue
            if p > 0 and torch.rand((), dtype=torch.float64).item() < p / max(q, 1e-30):
                continue
            residual = (target_probs[i].double() - draft_probs[i].double()).clamp_(min=0)
            support = residual.nonzero().flatten()
            if len(support) == 1:
                return tokens[:i] + [int(support)]
            if len(support) == 0:
                residual = target_probs[i]
            return tokens[:i] + [int(torch.multinomial(residual / residual.sum(), 1))]
        return tokens
