- label: wrong
  note: "Floors the draft probability at 1e-8, so it rejects very unlikely tokens that must be accepted."
  witness: |
    torch.manual_seed(0)
    speculative_decode(torch.tensor([[1e-10, 1.0, 0.0]]), torch.tensor([[1e-10, 0.5, 0.5]]), torch.tensor([0]))
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        out = []
        for p, q, x in zip(target_probs, draft_probs, draft_tokens.tolist()):
            if torch.rand(()) < p[x] / q[x].clamp_min(1e-8):
                out.append(x)
                continue
            residual = (p - q).clamp_min(0)
            out.append(int(torch.multinomial(residual if residual.sum() > 0 else p, 1)))
            break
        return out
- label: right
  note: "Float64 ratios, with no draw for a certain outcome and a fallback for an empty residual."
  code: |
    import torch


    def speculative_decode(target_probs, draft_probs, draft_tokens):
        if target_probs.shape != draft_probs.shape or len(draft_tokens) != len(target_probs):
            raise ValueError("shapes do not match")
        out = []
        for p, q, x in zip(target_probs.detach().double(), draft_probs.detach().double(), draft_tokens.tolist()):
            px, qx = p[x].item(), q[x].item()
            assert qx > 0, "a drafted token must be possible under the draft"
            if px >= qx or (px > 0 and torch.rand((), dtype=torch.float64).item() < px / qx):
                out.append(x)
                continue
            residual = (p - q).clamp_min(0)
            if not residual.any():
                residual = p
            support = residual.nonzero()[:, 0]
            pick = 0 if len(support) == 1 else int(torch.multinomial(residual[support] / residual.sum(), 1))
            return out + [int(support[pick])]
        return out
