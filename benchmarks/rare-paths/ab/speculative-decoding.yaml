- label: wrong
  note: "A token is accepted outright when the two rows are allclose, though a drafted token of tiny probability may still have a ratio near 0."
  witness: |
    import torch
    speculative_decode(torch.tensor([[0.0, 1e-9, 1.0]]), torch.tensor([[1e-9, 0.0, 1.0]]), torch.tensor([0]))  # right: [1]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.allclose(p, q) or torch.rand((), dtype=torch.float64) < p[x] / q[x]:
                out.append(x)
                continue
            residual = (p - q).clamp(min=0)
            if not residual.any():
                residual = p
            return out + [int(torch.multinomial(residual / residual.sum(), 1))]
        return out
