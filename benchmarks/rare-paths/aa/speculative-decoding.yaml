- label: wrong
  note: "A residual whose mass is below 0.001 is taken for rounding noise and replaced by the target, which gives impossible tokens when the two models nearly agree."
  witness: |
    import torch
    p, q = torch.tensor([[0.0, 0.5, 0.5]]), torch.tensor([[0.0005, 0.5, 0.4995]])
    sorted({speculative_decode(p, q, torch.tensor([0]))[0] for _ in range(60)})  # right: [2]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if float(torch.rand(())) < float(p[x]) / float(q[x]):
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-3:
                residual = p
            return out + [int(torch.multinomial(residual / residual.sum(), 1))]
        return out
