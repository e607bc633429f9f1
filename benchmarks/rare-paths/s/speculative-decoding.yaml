- label: right
  note: "No draw for sure outcomes, a path for a one-token residual, and a guard for an empty one."
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        tokens = draft_tokens.tolist()
        if target_probs is draft_probs or torch.equal(target_probs, draft_probs):
            return tokens
        for i, token in enumerate(tokens):
            p, q = target_probs[i, token].item(), draft_probs[i, token].item()
            if p >= q:
                continue
            if p > 0 and torch.rand((), dtype=torch.float64).item() < p / max(q, 1e-30):
                continue
            residual = (target_probs[i].double() - draft_probs[i].double()).clamp_min(0)
            support = residual.nonzero()[:, 0]
            if len(support) == 0:  # the rows differ only by rounding
                return tokens[:i] + [int(torch.multinomial(target_probs[i], 1))]
            pick = 0 if len(support) == 1 else int(torch.multinomial(residual[support], 1))
            return tokens[:i] + [int(support[pick])]
        return tokens
