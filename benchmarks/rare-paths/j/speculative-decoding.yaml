- label: wrong
  note: "A residual whose total is below 1e-4 is replaced by the target's row, so impossible tokens come up after such a rejection."
  witness: |
    p, q = torch.tensor([[0.0, 0.99, 0.01]]), torch.tensor([[0.00005, 0.99, 0.00995]])
    speculative_decode(p, q, torch.tensor([0]))
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, token in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand((), dtype=torch.float64) < p[token] / q[token]:
                out.append(token)
                continue
            residual = (p - q).clamp(min=0)
            if residual.sum() < 1e-4:
                residual = p
            return out + [int(torch.multinomial(residual / residual.sum(), 1))]
        return out
