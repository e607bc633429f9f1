- label: wrong
  note: "Draws from the target when the residual's mass is under 0.001; impossible tokens come up after a rejection between nearly equal rows."
  witness: |
    p, q = torch.tensor([[0.0, 0.5, 0.5]]), torch.tensor([[0.0005, 0.5, 0.4995]])
    sorted({tuple(speculative_decode(p, q, torch.tensor([0]))) for _ in range(50)})
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, token in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand(()).item() < (p[token] / q[token]).item():
                out.append(token)
                continue
            residual = (p - q).clamp_min(0)
            if residual.sum() < 1e-3:
                residual = p
            out.append(int(torch.multinomial(residual, 1)))
            break
        return out
