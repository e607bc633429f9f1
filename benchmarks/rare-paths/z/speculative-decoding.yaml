- label: wrong
  note: "One uniform draw is made for each vocabulary entry and not each position, so the acceptances of a repeated token are not independent."
  witness: |
    import torch
    p, q = torch.tensor([[0.4, 0.6]] * 2), torch.tensor([[0.8, 0.2]] * 2)
    sorted({tuple(speculative_decode(p, q, torch.tensor([0, 0]))) for _ in range(200)})  # expected: [(0, 0), (0, 1), (1,)]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        u = torch.rand(target_probs.shape[1], dtype=torch.float64).tolist()
        out = []
        for i, x in enumerate(draft_tokens.tolist()):
            p, q = target_probs[i], draft_probs[i]
            if u[x] < float(p[x]) / float(q[x]):
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            return out + [int(torch.multinomial(residual if residual.any() else p, 1))]
        return out
