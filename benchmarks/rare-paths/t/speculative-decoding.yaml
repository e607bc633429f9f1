- label: wrong
  note: "When the residual's mass is below 1e-4 the draw falls back to the target's row, so impossible tokens come up after a rare token is rejected."
  witness: |
    import torch
    torch.manual_seed(0)
    p, q = torch.tensor([[0.0, 5e-5, 0.99995]]), torch.tensor([[5e-5, 0.0, 0.99995]])
    speculative_decode(p, q, torch.tensor([0]))  # expected: [1]
  code: |
    import torch

    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs.double(), draft_probs.double(), draft_tokens.tolist()):
            if torch.rand(()).item() < (p[x] / q[x]).item():
                out.append(x)
                continue
            r = (p - q).clamp(min=0)
            if r.sum() < 1e-4:
                r = p
            return out + [int(torch.multinomial(r / r.sum(), 1))]
        return out
