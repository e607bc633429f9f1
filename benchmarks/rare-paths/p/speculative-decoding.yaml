- label: wrong
  note: A residual with less than 0.01 of mass is taken for rounding noise and replaced by the target, so the rejected token can come back.
  witness: |
    torch.manual_seed(0)
    sorted({speculative_decode(torch.tensor([[0., .5, .5]]), torch.tensor([[.005, .5, .495]]), torch.tensor([0]))[0] for _ in range(50)})  # expected: [2]
  code: |
    import torch
    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand(()) < p[x] / q[x]:
                out.append(x)
                continue
            r = (p - q).clamp(min=0)
            if r.sum() < 1e-2:
                r = p
            return out + [int(torch.multinomial(r / r.sum(), 1))]
        return out
