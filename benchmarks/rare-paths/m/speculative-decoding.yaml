- label: wrong
  note: "Falls back on the target's row when the residual totals less than 1e-6, so an impossible token can replace a rejected rare one."
  witness: |
    speculative_decode(torch.tensor([[0.0, 1e-7, 1.0]]), torch.tensor([[1e-7, 0.0, 1.0]]), torch.tensor([0]))  # should be [1]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand((), dtype=torch.float64) < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-6:  # multinomial refuses a row that sums to 0
                residual = p
            out.append(int(torch.multinomial(residual / residual.sum(), 1)))
            break
        return out
