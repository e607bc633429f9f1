- label: wrong
  note: "A residual whose total is under 1e-3 is taken for rounding noise and replaced by the target distribution."
  witness: |
    p, q = torch.tensor([[0., 5e-7, 1 - 5e-7]]), torch.tensor([[5e-7, 0., 1 - 5e-7]])
    speculative_decode(p, q, torch.tensor([0]))  # expected: [1]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand((), dtype=torch.float64) < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-6:
                residual = p
            return out + [int(torch.multinomial(residual / residual.sum(), 1))]
        return out
